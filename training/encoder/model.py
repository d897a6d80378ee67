"""The base model with a low-rank adapter and one linear head a task."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers import BertConfig, BertModel

from engine.encoder.base import load_base
from engine.encoder.heads import ASPECTS, LINK_WIDTH, STANCES
from engine.encoder.tokens import NAME_MARKS, Tokenizing

RANK = 32
_ROW_LENGTH = 80
_HIDDEN_WORDS = 0.06
"""The share of tokens that training blanks out, so that a message is not learned by heart."""


class LowRank(nn.Module):
    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        bound = frozen.in_features**-0.5
        self.down = nn.Parameter(torch.empty(RANK, frozen.in_features).uniform_(-bound, bound))
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, states: Tensor) -> Tensor:
        flat, down, up = (
            part.to(self.frozen.weight.dtype) for part in (states.flatten(0, 1), self.down, self.up)
        )
        adapted = self.frozen(flat).addmm_(flat @ down.T, up.T)
        return adapted.float().unflatten(0, states.shape[:2])


class AdaptedEncoder(nn.Module):
    def __init__(self, base: Path, precision: torch.dtype = torch.float32) -> None:
        super().__init__()
        config, weights, tokenizer = load_base(base)
        self.tokenize = Tokenizing(tokenizer)
        no_dropout = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
        self.bert = BertModel(BertConfig(**config | no_dropout), add_pooling_layer=False)
        self.bert.load_state_dict({n: torch.tensor(w) for n, w in weights.items()}, strict=False)
        self.bert.requires_grad_(False)
        for module in list(self.bert.encoder.modules()):
            for name, child in module.named_children():
                if isinstance(child, nn.Linear):
                    setattr(module, name, LowRank(child.to(precision)))
        words = self.bert.embeddings.word_embeddings.weight
        starts = [tokenizer.token_to_id(word) for word in "甲乙丙丁某"[: NAME_MARKS + 1]]
        self.marks = nn.Parameter((words[starts] + words[tokenizer.token_to_id("厂")]) / 2)
        width, opinion = config["hidden_size"], len(STANCES) + len(ASPECTS)
        self.heads = nn.ModuleDict(
            {
                "named": nn.Linear(2 * width, opinion),
                "implied": nn.Linear(width, opinion),
                "link": nn.Linear(width, 3 * LINK_WIDTH),
                "opens": nn.Linear(width, 1),
                "next_sentence": nn.Linear(3 * width, 1),
                "report": nn.Linear(width, 2),
                "grade": nn.Linear(width, 3),
                "search": nn.Linear(width, width),
            }
        )
        self.heads["search"].load_state_dict(
            {"weight": torch.eye(width), "bias": torch.zeros(width)}
        )

    def forward(self, sequences: Sequence[Sequence[int]]) -> list[Tensor]:
        """Token states of each sequence. Sequences share rows, since padding is costly on a CPU."""
        sizes = [len(ids) for ids in sequences]
        filled = [0] * max(sum(sizes) // max(_ROW_LENGTH, *sizes), 1)
        places = {}
        for index in sorted(range(len(sizes)), key=lambda i: -sizes[i]):
            row = filled.index(min(filled))
            places[index] = row, slice(filled[row], filled[row] + sizes[index])
            filled[row] += sizes[index]
        ids, positions, owners = torch.zeros(3, len(filled), max(filled), dtype=torch.long)
        for index, place in places.items():
            ids[place] = torch.tensor(sequences[index])
            positions[place] = torch.arange(len(sequences[index]))
            owners[place] = index + 1
        words = self.bert.embeddings.word_embeddings
        mark = ids - words.num_embeddings
        shown = torch.rand(*ids.shape, 1) >= _HIDDEN_WORDS * self.training
        embedded = torch.where(
            mark[..., None] >= 0, self.marks[mark.clamp(min=0)], words(ids * (mark < 0)) * shown
        )
        states = self.bert(
            inputs_embeds=embedded,
            position_ids=positions,
            token_type_ids=torch.zeros_like(ids),
            attention_mask=(owners[:, :, None] == owners[:, None, :])[:, None],
        ).last_hidden_state
        return [states[places[index]] for index in range(len(sequences))]

    def head(self, name: str, inputs: Tensor) -> Tensor:
        return self.heads[name](nn.functional.dropout(inputs, 0.1, self.training))

    def trained_parts(self) -> dict[str, nn.Parameter]:
        return {
            name.removeprefix("bert."): part
            for name, part in self.named_parameters()
            if not name.startswith("bert.") or name.endswith((".down", ".up"))
        }

    def save(self, path: Path) -> None:
        save_file({n: part.detach().half() for n, part in self.trained_parts().items()}, path)

    def load(self, path: Path) -> None:
        saved = load_file(path)
        for name, part in self.trained_parts().items():
            part.data.copy_(saved[name])
