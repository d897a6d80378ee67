"""Suppliers that are not on the list. What is said of one must not be charged to a listed one."""

import random

from engine.labelled import Labelled
from engine.text.clean import fold, own_words
from training.corpus import Chat

_SHARE = 0.2
_NAME_CHARACTERS = (
    "华威瑞泰恒鑫科德宏盛达隆源信诚嘉凯博创振兴润丰鼎晟昊航宇森林海江川岳峰星辰阳光龙腾鹏飞"
    "金银康安顺昌茂荣欣益汇联迈朗迪奥特普美亚欧锐捷驰骏澄岚霖硕沐泽清云雅正元亨利思源卓越"
    "南北东西中国继许长立万三远扬旭辉耀明智赛昂申浙粤鲁湘楚秦晋燕月风松柏禾砚珂璟翊朔屹衡"
)
_ENDINGS = ("", "", "", "", "", "", "电气", "科技", "电力")


def with_unlisted_name(item: Labelled, chat: Chat, chance: random.Random) -> str | None:
    """Sometimes, the folded text with a strange name in place of its only supplier's."""
    text = fold(own_words(item.message.text))
    mentions = chat.directory.find(text)
    suppliers = {*(item.label.sentiment or ()), *(mention.supplier for mention in mentions)}
    if not mentions or len(suppliers) > 1 or chance.random() >= _SHARE:
        return None
    name = "".join(chance.sample(_NAME_CHARACTERS, 2)) + chance.choice(_ENDINGS)
    return chat.directory.replace_names(text, name)
