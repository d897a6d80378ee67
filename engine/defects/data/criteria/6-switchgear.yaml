# Breakers, disconnectors and cubicles.
sections:
  - standard: Q/GDW 745
    if: 配网
    criteria:
      气压表指在闭锁区: {grade: 危急, sign: 闭锁区}
      气压表指在告警区: {grade: 严重, sign: 告警区}
      配网开关不能储能: {grade: 严重, part: 断路器|机构|储能|开关柜, sign: 未储能}
      配网开关操作不成功: {grade: 严重, part: 柱上开关|机构, sign: 拒动, if: 柱上开关, unless: 再次发生, presumed: true}
      配网开关位置指示相反或没有指示: {grade: 危急, part: 位置指示, sign: 不准|黑屏|缺失, unless: 轻微, presumed: true}
      配网柜内连续或强烈的放电声: {grade: 危急, sign: 放电声, if: 持续|重度}
      配网柜内进水并有放电声: {grade: 危急, sign: 放电声, if: 进水|积水, presumed: true}
      配网柜内有异常放电声: {grade: 严重, part: 开关柜|电缆头|绝缘子|断路器, sign: 放电声}
      配网开关绝缘电阻低于300兆欧: {grade: 危急, part: 绝缘|断路器, sign: 千欧<300000, if: 断路器|开关柜|母线, unless: 回路电阻|直流设备|接地电阻}
      配网开关绝缘电阻低于400兆欧: {grade: 严重, part: 绝缘|断路器, sign: 千欧<400000, if: 断路器|开关柜|母线, unless: 回路电阻|直流设备|接地电阻}
      配网开关绝缘电阻低于500兆欧: {grade: 一般, part: 绝缘|断路器, sign: 千欧<500000|偏低, if: 断路器|开关柜|母线 千欧, unless: 回路电阻|直流设备|接地电阻}
      配网开关回路电阻比初始值大一倍以上: {grade: 严重, part: 回路电阻, sign: 倍数>=2|比例>=100, if: 断路器}
      配网开关回路电阻增大不到一倍: {grade: 一般, part: 回路电阻, sign: 倍数|比例|偏高, if: 倍数|比例 断路器}
      分支箱外壳漏水: {grade: 严重, part: 开关柜|箱柜|外壳, sign: 进水, if: 开关柜|箱柜}
      分支箱外壳有渗水迹象: {grade: 一般, part: 开关柜|箱柜|外壳, sign: 渗水}
      分支箱内大量露珠: {grade: 严重, part: 开关柜|绝缘子, sign: 受潮, if: 重度|全部}
      分支箱内有露珠: {grade: 一般, part: 开关柜|绝缘子, sign: 受潮, presumed: true}
      配电室没有防鼠挡板: {grade: 严重, part: 防鼠, sign: 缺失}
      配电室门窗严重破损: {grade: 严重, part: 门锁, sign: 破损, if: 重度}
      跌落式熔断器烧损或断裂: {grade: 危急, part: 跌落保险, sign: 烧损|断裂|电弧}
      跌落式熔断器松动: {grade: 一般, part: 跌落保险, sign: 松动|倾斜}
  - standard: Q/GDW 745
    criteria:
      开关柜泄压通道失效: {grade: 严重, part: 泄压通道, sign: 失常|堵塞|损伤}
      操作机构严重卡涩: {grade: 严重, part: 机构|断路器|刀闸|开关柜|跌落保险, sign: 卡涩, if: 重度}
  - standard: Q/GDW 1906
    criteria:
      SF6压力低闭锁: {grade: 危急, part: 气压|组合电器|密度表, sign: 闭锁|闭锁区}
      机构压力低，闭锁分合闸: {grade: 危急, part: 断路器|机构|开关柜, sign: 闭锁}
      SF6大量泄漏: {grade: 危急, part: 气压|断路器, sign: 漏气, if: 重度}
      密度继电器指示不准或误发信: {grade: 严重, part: 密度表, sign: 不准|失常|误报|漏油|卡涩}
      密度继电器外观破损: {grade: 一般, part: 密度表, sign: 破损|裂纹|看不清}
      SF6压力略降，还没告警: {grade: 一般, part: 气压, sign: 偏低, if: ~告警|轻微, presumed: true}
      SF6漏气或压力低告警: {grade: 严重, part: 气压|断路器|互感器|密度表, sign: 漏气|告警区}
      SF6压力低告警: {grade: 严重, part: 气压|组合电器, sign: 告警|偏低, if: 告警, unless: 液压机构|自行恢复}
      机械或电气联锁失效: {grade: 危急, part: 联锁, sign: 失常|断裂}
      气体压力偏低: {grade: 严重, part: 气压|组合电器, sign: 偏低|告警|异常, presumed: true, ask: 有闭锁信号吗？}
      地刀分不开: {grade: 危急, part: 地刀, sign: 拒分|卡死}
      地刀合不上或合不到位: {grade: 严重, part: 地刀, sign: 拒动|不到位, presumed: true}
      刀闸电动失灵但能手动操作: {grade: 严重, part: 刀闸|机构|储能, sign: 拒动|失常|停转|烧损, if: 手动可用}
      刀闸拒分、拒合或卡死: {grade: 危急, part: 刀闸, sign: 拒动|卡死}
      刀闸分合不到位: {grade: 危急, part: 刀闸|断路器|机构, sign: 不到位}
      刀闸自行分合: {grade: 危急, part: 刀闸, sign: 误动}
      手车摇不动: {grade: 严重, part: 开关柜, sign: 拒动|卡死|不到位, presumed: true}
      断路器拒分、拒合或非全相: {grade: 危急, part: 断路器|机构|线圈, sign: 拒动|卡死}
      断路器没有指令就分合: {grade: 危急, part: 断路器|机构, sign: 误动}
      断路器报控制回路断线: {grade: 危急, part: 断路器, sign: 断线}
      分合闸线圈烧损: {grade: 危急, part: 线圈, sign: 烧损|故障|断线|断裂}
      弹簧不能储能: {grade: 危急, sign: 未储能}
      储能电机损坏或弹簧断裂: {grade: 危急, part: 储能, sign: 故障|烧损|断裂|裂纹|停转|失灵}
      储能电机声音或转速异常: {grade: 严重, part: 储能, sign: 异响|异常}
      储能超时或打压频繁: {grade: 严重, part: 断路器|机构|储能|气压, sign: 打压频繁|频繁启动}
      传动部件断裂或脱落: {grade: 危急, part: 传动件, sign: 断裂|脱落}
      传动部件变形、松动或有细裂纹: {grade: 严重, part: 传动件, sign: 变形|松动|裂纹}
      缓冲器漏油或变形: {grade: 严重, part: 缓冲器, sign: 变形|破损|松动}
      辅助开关切换不良: {grade: 严重, part: 辅助开关, sign: 松动|不到位|失常|卡涩|烧损, presumed: true}
      刀闸位置指示与实际不符: {grade: 严重, part: 位置指示|刀闸, sign: 不准|异常|故障, if: 刀闸}
      断路器位置指示与实际不符: {grade: 危急, part: 位置指示, sign: 不准|异常|故障, unless: 轻微}
      断路器位置指示脱落: {grade: 严重, part: 位置指示, sign: 脱落|缺失, unless: 刀闸}
      位置指示模糊或偏位: {grade: 一般, part: 位置指示, sign: 看不清|倾斜|脱落|不准}
      灭弧室有裂纹或放电: {grade: 危急, part: 灭弧室, sign: 裂纹|放电|电弧|破损}
      断路器内部有异常声音: {grade: 危急, part: 断路器, sign: 放电声|异响, unless: 配网, presumed: true}
      刀闸有异常放电声: {grade: 严重, part: 刀闸|触头, sign: 放电声}
      动静触头接触不良: {grade: 严重, part: 触头, sign: 松动|变形|倾斜}
      操作卡涩但能到位: {grade: 一般, part: 刀闸|机构|开关柜|断路器|跌落保险, sign: 卡涩}
      软连接断片超过两成: {grade: 严重, part: 软连接, sign: 断裂|断股|散股, if: 比例>=20|重度}
      软连接断片不到两成: {grade: 一般, part: 软连接, sign: 断裂|断股|散股, if: 比例|数量<=3|轻微}
  - standard: 参照Q/GDW 1906
    criteria:
      液压机构失压或油泵损坏: {grade: 危急, part: 液压机构, sign: 失电|烧损|故障|喷油, presumed: true}
      液压机构压力异常: {grade: 严重, part: 液压机构|油位, sign: 偏低|偏高|异常|告警|漏气, if: 液压机构, presumed: true}
      刀闸电动操作失灵: {grade: 严重, part: 刀闸|机构, sign: 失常, presumed: true}
      带电显示器失灵: {grade: 严重, part: 带电显示器, sign: 失常|熄灭|黑屏|不准, presumed: true}
      开关柜内有放电声: {grade: 危急, part: 开关柜, sign: 放电声, if: 持续|重度}
      开关柜内有异响: {grade: 严重, part: 开关柜, sign: 异响|放电声, presumed: true}
