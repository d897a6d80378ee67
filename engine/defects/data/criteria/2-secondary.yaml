# Protection, the process layer and automation. For each sign the first criterion that fits decides,
# so the narrow ones come first. 参照 marks a grade reasoned from the standard, not stated in it.
sections:
  - standard: Q/GDW 745
    if: 配网 涉及保护
    unless: 充电模块|充电机|蓄电池|直流监控|直流屏
    criteria:
      配网保护黑屏: {grade: 危急, part: 保护|装置|显示屏, sign: 黑屏|熄灭, unless: 背光|保护/正常|运行灯/正常}
      配网保护频繁重启: {grade: 危急, part: 保护|装置, sign: 重启}
      配网备自投故障或功能异常: {grade: 严重, part: 备自投|装置|插件|操作箱, sign: 失常|死机|退出|告警|卡涩|拒动, if: 备自投}
      配网保护电源异常: {grade: 危急, part: 电源|直流系统|充电模块|交流输入, sign: 失常|失电|偏低|偏高|烧损|不准}
      配网保护显示异常或面板损坏: {grade: 严重, part: 保护|显示屏|按键, sign: 看不清}
      配网保护操作面板损坏: {grade: 严重, part: 显示屏|按键, sign: 小毛病}
      配网保护对时不准: {grade: 严重, part: 对时, sign: 现象}
      配网保护指示灯异常: {grade: 严重, part: 指示灯|运行灯, sign: 失常|不准|熄灭, presumed: true}
      配网保护通信中断: {grade: 严重, part: 通信|保护|远动|后台, sign: 中断|丢帧}
      配网保护通信异常: {grade: 严重, part: 通信, sign: 失常}
      配网备自投功能不完善: {grade: 一般, part: 自动装置, sign: 不完整}
      配网保护接地线松动: {grade: 一般, part: 接地线, sign: 现象}
      配网保护没有可靠接地: {grade: 一般, part: 保护|接地线|外壳|箱柜, sign: 接地不良|缺失, unless: 封堵|标识}
  - standard: Q/GDW 745
    if: 配电终端
    criteria:
      配电终端二次回路故障引起相间短路: {grade: 严重, part: 二次回路|配电终端, sign: 短路|烧损|熔断}
      配电终端电源异常: {grade: 严重, part: 电源|蓄电池|交流输入|直流系统, sign: 失常|失电|偏低|鼓肚|告警|中断|停转|缺失}
      配电终端通信异常，数据传不上来: {grade: 严重, part: 配电终端|通信, sign: 中断|丢帧|失常}
      配电终端指示灯异常: {grade: 严重, part: 指示灯|运行灯|配电终端, sign: 熄灭|异常|不能复归}
      配电终端遥测或遥信不对: {grade: 严重, part: 遥测|遥信|配电终端, sign: 不准|误报|失常|中断}
      配电终端故障: {grade: 严重, part: 配电终端|装置|插件, sign: 停摆|重启|黑屏|故障|告警|拒动}
      配电终端接地线松脱: {grade: 一般, part: 接地线, sign: 现象}
      配电终端没有可靠接地: {grade: 一般, part: 配电终端|外壳|箱柜, sign: 接地不良}
  - standard: Q/GDW 11024
    criteria:
      反复出现又自行复归的异常: {grade: 严重, part: 二次设备|自动化设备|装置|过程层链路|通信, sign: 告警|异常|中断|丢帧, if: 自行恢复 再次发生}
      偶然出现并已自行复归的异常: {grade: 一般, part: 二次设备|自动化设备|装置|过程层链路|通信|开入|采样|对时|遥信|电压回路|电压互感器|不间断电源, sign: 告警|异常|中断|重启|丢帧|误报|不准|断线|熄灭, if: 自行恢复, unless: 再次发生}
      操作箱指示灯不亮，没报控制回路断线: {grade: 严重, part: 操作箱|指示灯, sign: 熄灭, if: 操作箱}
      过程层设备的灯全灭: {grade: 危急, part: 指示灯, sign: 熄灭, if: 过程层设备, unless: 正常, presumed: true}
      保护或录波器的电源灯熄灭: {grade: 严重, part: 指示灯, sign: 熄灭, if: 二次设备, unless: 正常, presumed: true}
      保护装置时间不准或对不上时: {grade: 一般, part: 对时|保护, sign: 不准, if: 对时}
      装置对时异常: {grade: 一般, part: 对时, sign: 失常|告警|中断|缺失}
      保护装置液晶显示异常: {grade: 一般, part: 显示屏, sign: 看不清|黑屏|熄灭|失常|损伤|死机|卡涩|偏低|缺失, unless: 直流设备}
      屏上按钮接触不良: {grade: 一般, part: 按键, sign: 失常|松动|卡涩|损伤|脱落}
      保护只是显示不清: {grade: 一般, part: 二次设备|自动化设备|装置, sign: 看不清}
      保护黑屏但运行正常: {grade: 一般, part: 保护|装置|测控, sign: 黑屏, if: 正常, unless: 熄灭, presumed: true}
      保护黑屏，可能已停止运行: {grade: 危急, part: 保护|过程层设备, sign: 黑屏, presumed: true, ask: 运行灯还亮吗？}
      录波器或网络分析仪故障、失电: {grade: 严重, part: 录波器, sign: 失常|停摆|中断|告警|重启|黑屏|熄灭|闭锁|丢帧|缺失|频繁启动}
      录波器的电源或插件故障: {grade: 严重, part: 电源|不间断电源|插件|运行灯|装置|通信|合并单元, sign: 失常|停摆|熄灭|中断|烧损, if: 录波器, presumed: true}
      保信子站通信或自检异常: {grade: 严重, part: 保信|通信|保护通道|插件|电源|保护, sign: 失常|停摆|中断|告警|重启|丢帧|烧损|黑屏, if: 保信, unless: 有人值守}
      有人值守站的保护信息通信中断: {grade: 一般, part: 通信|后台|保信|保护|远动, sign: 中断|失常, if: 有人值守 通信|后台|保信|远动, unless: 保护通道|过程层链路|故障}
      无人值守站的保护信息通信中断: {grade: 严重, part: 通信|后台|保护|远动, sign: 中断, if: 无人值守 保护, unless: 保护通道|过程层链路|对侧}
      保护信息通信中断，按无人值守站考虑: {grade: 严重, part: 通信|后台, sign: 中断|失常, if: 保护, presumed: true}
      保护动作后没有报告或报告不全: {grade: 严重, part: 动作报告, sign: 不完整|缺失|失常|中断|看不见|看不清}
      母差的刀闸位置开入异常: {grade: 严重, part: 刀闸位置, sign: 失常|不准|告警|缺失|松动|误报|中断|不到位, unless: 影响保护}
      开入异常变位，保护可能不正确动作: {grade: 危急, part: 开入|刀闸位置, sign: 失常|不准|误报|告警|缺失|影响保护, if: 影响保护}
      保护开入异常: {grade: 危急, part: 开入, sign: 失常|不准|误报, unless: ~闭锁|正常|刀闸位置|辅助开关, presumed: true}
      纵联通道衰耗增加不到3dB: {grade: 一般, part: 保护通道|光纤, sign: 丢帧|偏高|偏低, if: 分贝<3}
      纵联通道衰耗增加3dB以上: {grade: 严重, part: 保护通道|光纤|保护, sign: 分贝>=3}
      纵联通道丢帧或误码明显增多: {grade: 严重, part: 保护通道|保护, sign: 丢帧|频繁启动}
      纵联通道中断，收发不了数据: {grade: 危急, part: 保护通道, sign: 中断|断线|故障|停摆|闭锁|烧损}
      纵联通道告警但仍能收发: {grade: 严重, part: 保护通道, sign: 异常|告警|偏低|偏高, if: 正常|丢帧|分贝|~闭锁|~中断|~退出}
      纵联通道异常: {grade: 危急, part: 保护通道, sign: 异常|告警|失灵, presumed: true, ask: 还能收发吗？}
      GOOSE或SV断链，但不影响保护: {grade: 严重, part: 过程层链路, sign: 中断|失常|告警, if: 录波器|测控|~保护|~影响保护|不碍跳闸, unless: 影响保护|闭锁}
      GOOSE或SV断链，保护可能不正确动作: {grade: 危急, part: 过程层链路|过程层设备, sign: 中断|断线, if: 保护|影响保护|闭锁}
      GOOSE或SV断链: {grade: 危急, part: 过程层链路|过程层设备, sign: 中断|断线, presumed: true, ask: 影响跳闸吗？}
      GOOSE或SV异常: {grade: 危急, part: 过程层链路, sign: 失常|告警|闭锁, unless: ~中断|~闭锁|~退出, presumed: true, ask: 影响跳闸吗？}
      合并单元或电子式互感器故障: {grade: 危急, part: 合并单元, sign: 故障|停摆|闭锁|烧损|熄灭|停转|损伤}
      智能终端故障: {grade: 危急, part: 智能终端, sign: 故障|停摆|闭锁|烧损|熄灭|停转|失灵}
      过程层设备的光口或光纤不通: {grade: 危急, part: 光纤, sign: 中断, if: 过程层设备, unless: 备用件|录波器}
      过程层交换机故障: {grade: 危急, part: 过程层交换机, sign: 故障|停摆|重启|烧损|熄灭|中断|黑屏}
      保护装置自检出错或故障: {grade: 危急, part: 保护|操作箱, sign: 故障, unless: ~闭锁|功能正常}
      保护装置烧损或失电: {grade: 危急, part: 保护|操作箱, sign: 失电|烧损}
      保护装置反复重启: {grade: 危急, part: 保护|过程层设备|装置, sign: 重启, if: 反复|再次发生 保护|过程层设备}
      保护的插件、电源或定值出错: {grade: 危急, part: 插件|电源|定值|装置, sign: 故障|停摆|烧损|闭锁|停转|鼓肚|熄灭, if: 保护|过程层设备|插件, unless: ~闭锁|功能正常|自动化设备|录波器|保信}
      保护运行灯熄灭: {grade: 危急, part: 运行灯, sign: 熄灭, unless: 运行灯/正常|直流设备|自动化设备|辅助设施|冷却器|录波器|保信}
      装置闭锁或死机: {grade: 危急, part: 装置, sign: 闭锁|死机|退出, unless: 自动化设备|直流设备|辅助设施, presumed: true}
      差动保护收不到对侧数据: {grade: 危急, part: 保护, sign: 中断, if: 差动保护|对侧|过程层设备|过程层链路|采样, presumed: true}
      保护通信中断: {grade: 严重, part: 保护, sign: 中断, presumed: true}
      保护只发告警，没有闭锁: {grade: 严重, part: 二次设备|装置|采样|开入|定值|过程层链路|电压互感器|电压回路, sign: 告警|异常|故障|超标|断线|偏低|偏高, if: ~闭锁|~退出|功能正常}
      保护发异常或告警信号: {grade: 严重, part: 保护|过程层设备|插件|开入|操作箱, sign: 告警|异常|重启|误报, presumed: true}
      保护信号不能复归: {grade: 严重, part: 保护|过程层设备|装置, sign: 不能复归}
  - standard: 参照Q/GDW 11024
    criteria:
      二次回路开路或短路: {grade: 危急, part: 二次回路|控制回路|操作箱, sign: 断线|断裂|短路|烧损|电弧}
      电流二次线松脱: {grade: 危急, part: 电流回路, sign: 松动|脱落|放电, presumed: true}
      保护失去电压: {grade: 危急, part: 电压互感器|电压回路, sign: 断线|失电, presumed: true}
      控制回路异常: {grade: 危急, part: 控制回路|操作箱, sign: 失常|告警|松动, presumed: true}
      保护用光纤折断: {grade: 危急, part: 光纤, sign: 断裂|中断, if: 保护|过程层设备|过程层链路, presumed: true}
      光纤收光偏低，尚未断链: {grade: 严重, part: 光纤|过程层链路|过程层设备, sign: 偏低|丢帧|告警}
      采样或差流异常: {grade: 严重, part: 采样, sign: 失常|不准|超标|偏高|告警, presumed: true}
      合并单元采样失准或失步: {grade: 危急, part: 合并单元, sign: 不准, presumed: true}
      定值与定值单不符: {grade: 危急, part: 定值, sign: 不准|异常, presumed: true}
      压板接触不良或损坏: {grade: 严重, part: 压板, sign: 松动|损伤|失常, presumed: true}
      二次端子松动或接触不良: {grade: 严重, part: 二次回路, sign: 松动|发热}
      二次回路绝缘下降或线缆破损: {grade: 严重, part: 二次回路, sign: 偏低|破损|受潮|接地}
      二次装置过热: {grade: 严重, part: 二次设备|装置|箱柜, sign: 发热|温度>55, unless: 一次设备, presumed: true}
      中央信号或事故音响发不出: {grade: 严重, part: 中央信号, sign: 失常|中断}
      远动全部中断，调度失去监视: {grade: 危急, part: 远动, sign: 中断|停摆|故障|全停, if: 双套|全部|全停}
      整站通信中断: {grade: 危急, part: 通信|遥控|遥信, sign: 中断|失灵, if: 全部, unless: 保护|配网, presumed: true}
      远动单机或单通道故障: {grade: 严重, part: 远动, sign: 中断|停摆|失常|告警|重启, if: 单套|正常, presumed: true}
      远动中断: {grade: 危急, part: 远动, sign: 中断|停摆|故障, presumed: true}
      远动通道不稳: {grade: 严重, part: 远动, sign: 丢帧|异常|告警|重启}
      监控主机全部停运: {grade: 危急, part: 后台|站控层, sign: 停摆|故障|黑屏, if: 双套}
      监控后台故障: {grade: 严重, part: 后台, sign: 停摆|失常|黑屏|重启|中断|不准, presumed: true}
      测控装置故障，间隔失去监控: {grade: 危急, part: 测控, sign: 停摆|故障|闭锁, presumed: true}
      测控装置异常或通信中断: {grade: 严重, part: 测控, sign: 异常|告警|中断|重启|黑屏|失灵, presumed: true}
      交换机故障: {grade: 严重, part: 交换机, sign: 停摆|失常|烧损|重启|熄灭, presumed: true}
      站控层设备故障: {grade: 严重, part: 站控层, sign: 停摆|失常|中断|重启|丢帧|告警, presumed: true}
      全站时钟源故障: {grade: 严重, part: 时钟源, sign: 停摆|失常|不准|中断|告警, presumed: true}
      遥控不成功: {grade: 严重, part: 遥控, sign: 失常|拒动|中断}
      遥控误动: {grade: 危急, part: 遥控, sign: 误动}
      遥信误报、抖动或与现场不符: {grade: 严重, part: 遥信, sign: 误报|不准|失常|中断|缺失}
      遥测略有偏差: {grade: 一般, part: 遥测, sign: 不准|偏高|偏低|比例, if: 轻微|比例<=2}
      遥测不刷新或明显不准: {grade: 严重, part: 遥测, sign: 中断|不准|失常|缺失}
      通信中断: {grade: 严重, part: 通信, sign: 中断|丢帧|失常, presumed: true}
      防误闭锁失灵: {grade: 严重, part: 五防, sign: 失常|停摆|损伤|卡涩|不准, unless: 联锁, presumed: true}
