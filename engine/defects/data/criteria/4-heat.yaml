# Hot spots. The standards disagree: a connector at 97 ℃ is 危急 on a feeder and 严重 in a substation.
sections:
  - standard: Q/GDW 1906
    criteria:
      温度计与实测相差10度以上: {grade: 严重, part: 温度计, sign: 温差>=10}
      温度计与实测相差不到10度: {grade: 一般, part: 温度计, sign: 温差|温度|不准, if: 温差}
      强油循环变压器上层油温超过85℃: {grade: 危急, part: 油温, sign: 温度>85, if: 强油循环}
      主变上层油温超过95℃: {grade: 危急, part: 油温, sign: 温度>95, unless: 配网}
  - standard: Q/GDW 745
    if: 配网
    criteria:
      配变上层油温超过95℃: {grade: 严重, part: 油温, sign: 温度>95}
      配网电容器本体超过55℃: {grade: 危急, part: 电容器, sign: 温度>55}
      配网电容器本体超过50℃: {grade: 严重, part: 电容器, sign: 温度>50}
      配网设备连接处超过90℃: {grade: 危急, part: 一次设备, sign: 温度>90}
      配网设备相间温差超过40K: {grade: 危急, part: 一次设备, sign: 温差>40}
      配网设备连接处超过80℃: {grade: 严重, part: 一次设备, sign: 温度>80}
      配网设备相间温差超过30K: {grade: 严重, part: 一次设备, sign: 温差>30}
      配网设备连接处发热，未超过80℃和30K: {grade: 一般, part: 一次设备, sign: 温度>75|温差>10|发热, if: 温度|温差}
  - standard: Q/GDW 1906
    criteria:
      发热点相对温差达到95%: {grade: 危急, sign: 相对温差>=95}
      发热点相对温差达到80%: {grade: 严重, sign: 相对温差>=80}
      刀闸触头或接线座达到110℃: {grade: 危急, part: 一次设备, sign: 温度>=110, if: 刀闸}
      刀闸触头或接线座达到80℃: {grade: 严重, part: 一次设备, sign: 温度>=80, if: 刀闸}
      断路器接线端子达到110℃: {grade: 危急, part: 接头|引线, sign: 温度>=110, if: 断路器}
      断路器接线端子达到80℃: {grade: 严重, part: 接头|引线, sign: 温度>=80, if: 断路器}
      接头或线夹超过130℃: {grade: 危急, part: 接头|软连接, sign: 温度>130}
      接头或线夹超过90℃: {grade: 严重, part: 接头|软连接, sign: 温度>90, if: 站内设备}
      接头超过90℃，场所不详，按配网考虑: {grade: 危急, part: 接头|电缆头, sign: 温度>90|温差>40, unless: 站内设备, presumed: true}
      接头超过80℃，场所不详，按配网考虑: {grade: 严重, part: 接头|电缆头, sign: 温度>80|温差>30, unless: 站内设备, presumed: true}
      接头或线夹发热，未超过90℃: {grade: 一般, part: 接头|软连接, sign: 温度|温差<=30|相对温差|发热, if: 温度|温差<=30|相对温差}
      套管三相温差异常: {grade: 危急, part: 套管|避雷器, sign: 温差>=2, unless: 接头|温度|温差>6, presumed: true}
      套管或灭弧室超过80℃: {grade: 危急, part: 套管|灭弧室|熔丝, sign: 温度>80}
      套管或灭弧室超过55℃: {grade: 严重, part: 套管|灭弧室|熔丝, sign: 温度>55}
      互感器本体超过80℃: {grade: 危急, part: 互感器, sign: 温度>80}
      互感器本体超过55℃: {grade: 严重, part: 互感器, sign: 温度>55}
      电容器外壳超过80℃: {grade: 危急, part: 电容器, sign: 温度>80}
      电容器比相邻的高10K以上: {grade: 危急, part: 电容器, sign: 温差>10}
      电容器比相邻的高5K以上: {grade: 严重, part: 电容器, sign: 温差>5}
      避雷器或互感器整体发热: {grade: 危急, part: 避雷器|互感器, sign: 温差>=2|发热, unless: 接头|温度, presumed: true}
      导体超过110℃: {grade: 危急, part: 一次设备, sign: 温度>110}
      导体超过80℃: {grade: 严重, part: 一次设备, sign: 温度>80}
      相间温差不超过15K: {grade: 一般, part: 一次设备, sign: 温差<=15}
      发热未达到严重缺陷的温度: {grade: 一般, part: 一次设备, sign: 发热|温差|相对温差|温度>=50, if: 温度|温差|相对温差, presumed: true}
  - standard: 参照Q/GDW 1906
    criteria:
      油温偏高: {grade: 严重, part: 油温, sign: 偏高|告警|异常, presumed: true}
      导电部位发热，温度不详: {grade: 严重, part: 一次设备, sign: 发热, presumed: true, ask: 测温多少度？}
