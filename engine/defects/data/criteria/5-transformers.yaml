# Transformers, reactors, instrument transformers, capacitors and arresters.
sections:
  - standard: Q/GDW 745
    if: 配网
    criteria:
      配变渗油严重: {grade: 严重, part: 充油设备, sign: 渗油, if: 重度}
      配变声响异常: {grade: 严重, part: 变压器, sign: 异响}
      配变三相不平衡率超过40%: {grade: 严重, part: 变压器, sign: 不平衡, if: 比例>40}
      配变三相不平衡率不超过30%: {grade: 一般, part: 变压器, sign: 不平衡, if: 比例<=30}
      配变三相不平衡: {grade: 严重, part: 变压器, sign: 不平衡, presumed: true}
      配变呼吸器玻璃破损: {grade: 严重, part: 呼吸器, sign: 损伤}
      配变接地电阻不合格: {grade: 严重, part: 接地电阻, sign: 超标|偏高|千欧>0.004, if: 配变}
      配网电容器略有渗漏或鼓肚: {grade: 一般, part: 电容器, sign: 鼓肚|渗油, if: 轻微}
      配网电容器有异声: {grade: 严重, part: 电容器, sign: 异响}
      配网避雷器绝缘电阻低于1000兆欧: {grade: 危急, part: 绝缘, sign: 千欧<1000000, if: 避雷器}
      分支箱避雷器连接不牢，很快会脱落: {grade: 危急, part: 避雷器, sign: 松动|脱落, if: 危及运行}
      配网避雷器本体或引线脱落: {grade: 严重, part: 避雷器|引线, sign: 脱落|松动, if: 避雷器, presumed: true}
  - standard: 国网变电运维管理规定
    criteria:
      避雷器泄漏电流超过初始值的1.4倍: {grade: 危急, part: 泄漏电流|避雷器, sign: 倍数>1.4}
      避雷器泄漏电流超过初始值的1.2倍: {grade: 严重, part: 泄漏电流|避雷器, sign: 倍数>1.2}
      避雷器泄漏电流增长四成以上: {grade: 危急, part: 泄漏电流, sign: 比例>40, unless: 偏低}
      避雷器泄漏电流增长两成以上: {grade: 严重, part: 泄漏电流, sign: 比例>20, unless: 偏低}
      避雷器泄漏电流略有增长: {grade: 一般, part: 泄漏电流, sign: 偏高|倍数>1, if: 倍数|比例|轻微}
      避雷器泄漏电流异常: {grade: 严重, part: 泄漏电流, sign: 偏高|异常|超标, presumed: true}
      避雷器监测装置损坏: {grade: 一般, part: 避雷器监测器, sign: 小毛病|进水, presumed: true}
  - standard: Q/GDW 1906
    criteria:
      漏油已形成油流或喷油: {grade: 危急, part: 充油设备|套管|电容器|压力释放阀|瓦斯继电器, sign: 喷油}
      漏油快于5秒一滴且油位低于下限: {grade: 危急, sign: 滴速<5, if: 油位/偏低|油位/看不见}
      瓦斯继电器或压力释放阀漏油快于5秒一滴: {grade: 危急, part: 瓦斯继电器|压力释放阀, sign: 滴速<5}
      油缓冲器的油已漏光: {grade: 危急, part: 缓冲器, sign: 漏光}
      瓦斯继电器或压力释放阀滴油: {grade: 严重, part: 瓦斯继电器|压力释放阀, sign: 漏油|滴速}
      潜油泵负压区渗油: {grade: 危急, part: 负压区, sign: 渗油|漏油}
      套管渗油已形成油滴: {grade: 危急, part: 套管, sign: 漏油|滴速, unless: 配网}
      套管油迹已漫过大半瓷裙: {grade: 严重, part: 套管, sign: 渗油, if: 重度|比例>=66}
      电容器渗油已形成油滴: {grade: 危急, part: 电容器, sign: 漏油|滴速}
      电容器有较大面积油迹: {grade: 严重, part: 电容器, sign: 渗油, if: 重度|明显}
      电容式电压互感器的电容单元渗油: {grade: 危急, part: 电容式互感器|绝缘子, sign: 渗油|漏油|滴速, if: 电容式互感器, unless: 油位, presumed: true}
      互感器漏油: {grade: 危急, part: 互感器, sign: 漏油, unless: 滴速, presumed: true}
      漏油快于5秒一滴: {grade: 严重, sign: 滴速<5}
      漏油不快于5秒一滴: {grade: 一般, sign: 滴速|漏油, if: 滴速}
      漏油且油位已低于下限: {grade: 危急, part: 充油设备, sign: 漏油, if: 油位/偏低|油位/看不见, presumed: true}
      轻微漏油: {grade: 一般, sign: 漏油, if: 轻微}
      漏油，速度不详: {grade: 严重, sign: 漏油, presumed: true, ask: 几秒一滴？}
      大面积渗油: {grade: 严重, sign: 渗油, if: 重度, unless: ~滴油, presumed: true}
      渗油，没有形成油滴: {grade: 一般, sign: 渗油}
      油位低到看不见: {grade: 严重, part: 油位|油位计, sign: 看不见|缺失}
      套管油位高于上限: {grade: 严重, part: 油位, sign: 偏高, if: 套管}
      油位越限但仍看得见: {grade: 一般, part: 油位, sign: 偏低|偏高|告警, unless: 液压机构}
      油位指示模糊: {grade: 一般, part: 油位|油位计, sign: 看不清}
      油位计或储油柜胶囊损坏: {grade: 严重, part: 油位计, sign: 损伤|失常|卡涩}
      温度计看不清: {grade: 一般, part: 温度计, sign: 看不清|受潮}
      温度计损坏或没有指示: {grade: 严重, part: 温度计, sign: 失常|损伤|黑屏|不准|卡涩}
      呼吸器堵塞: {grade: 危急, part: 呼吸器, sign: 堵塞}
      硅胶全部变色或自上而下变色: {grade: 严重, part: 硅胶|呼吸器, sign: 变色|受潮|失灵, if: 全部|比例>=100}
      硅胶部分变色: {grade: 一般, part: 硅胶|呼吸器, sign: 变色|受潮}
      呼吸器玻璃破损或油封油量不对: {grade: 一般, part: 呼吸器, sign: 损伤|偏低|偏高|缺失|污秽}
      瓦斯继电器的防雨罩损坏: {grade: 严重, part: 瓦斯防雨罩, sign: 损伤|脱落|缺失}
      轻瓦斯发信: {grade: 严重, part: 轻瓦斯|瓦斯继电器, sign: 告警|动作|误报}
      压力释放装置动作: {grade: 危急, part: 压力释放阀, sign: 动作|破损}
      压力释放接点发信，原因不明: {grade: 严重, part: 压力释放阀, sign: 告警|误报}
      冷却器指示灯熄灭: {grade: 一般, part: 指示灯|运行灯, sign: 熄灭, if: 冷却器|风扇}
      冷却器全停: {grade: 危急, part: 冷却器|风扇, sign: 全停, if: 变压器|冷却器}
      冷却器电源故障: {grade: 严重, part: 电源|冷却器|交流输入, sign: 故障|异常|失电|拒动|缺相, if: 冷却器|风扇}
      风扇异响或风叶碰壳、破损: {grade: 一般, part: 风扇, sign: 异响|损伤|脱落}
      屏柜风扇损坏: {grade: 一般, part: 风扇, sign: 停转|失常, if: 箱柜|自动化设备|二次设备|直流设备|电缆通道, unless: 变压器}
      冷却风扇停转或电机故障: {grade: 严重, part: 风扇|冷却器, sign: 停转|失常|烧损|失电, presumed: true}
      散热器积污: {grade: 一般, part: 冷却器, sign: 污秽|堵塞|异响, presumed: true}
      末屏接地不良或放电: {grade: 危急, part: 末屏, sign: 放电|电弧|接地不良|断裂|断线|烧损|松动|异常}
      变压器或互感器内部有放电声: {grade: 危急, part: 变压器|互感器|电抗器|分接开关|避雷器, sign: 放电声|电弧}
      变压器或互感器内部放电: {grade: 危急, part: 变压器|互感器|电抗器|分接开关, sign: 放电, if: 内部}
      附件松动引起的响声: {grade: 一般, part: 变压器|电抗器|轻附件|螺栓|外壳, sign: 异响, if: 松动}
      干式电抗器开裂: {grade: 危急, part: 电抗器, sign: 裂纹}
      电抗器或变压器响声异常: {grade: 严重, part: 电抗器|变压器, sign: 异响, presumed: true}
      互感器或避雷器内部有异响: {grade: 危急, part: 互感器|避雷器, sign: 异响, presumed: true}
      电容式电压互感器二次电压异常: {grade: 危急, part: 电压回路|电容式互感器, sign: 偏低|偏高|不准, if: 电容式互感器, unless: 试验项目|油位|短期可用|长期可用, presumed: true}
      膨胀器冲顶: {grade: 危急, part: 膨胀器, sign: 动作|鼓肚|变形}
      膨胀器卡滞或破损: {grade: 严重, part: 膨胀器, sign: 卡涩|破损|失常}
      电压互感器高压熔丝熔断: {grade: 危急, part: 熔丝|电压互感器, sign: 熔断|断裂|烧损, if: 电压互感器}
      互感器外绝缘开裂: {grade: 危急, part: 互感器|避雷器, sign: 裂纹|断裂, unless: 配网|轻微}
      电容器轻微鼓肚: {grade: 严重, part: 电容器, sign: 鼓肚, if: 轻微}
      电容器明显鼓肚: {grade: 危急, part: 电容器, sign: 鼓肚}
      电容器运行中有异响: {grade: 危急, part: 电容器, sign: 异响|放电声}
      电容器组三相电流不平衡: {grade: 危急, part: 电容器, sign: 不平衡, presumed: true}
      电容器两根及以上熔丝熔断: {grade: 危急, part: 熔丝|电容器, sign: 熔断|断裂, if: 电容器 数量>=2|全部}
      电容器熔丝换过又熔断: {grade: 严重, part: 熔丝|电容器, sign: 熔断|断裂, if: 电容器 再次发生}
      电容器一根熔丝熔断: {grade: 一般, part: 熔丝|电容器, sign: 熔断|断裂, if: 电容器 数量<2}
      试验数据严重超标，不能继续运行: {grade: 危急, sign: 危及运行, if: 试验项目|绝缘|铁芯|泄漏电流}
      真空灭弧室耐压或真空度不合格: {grade: 危急, part: 灭弧室|试验项目, sign: 超标|偏低|变色|漏气, if: 灭弧室}
      耐压试验击穿: {grade: 危急, part: 试验项目|绝缘, sign: 电弧}
      试验数据超标，可短期运行: {grade: 严重, sign: 短期可用|超标|偏高|偏低|异常|接地|不准|不平衡, if: 试验项目|绝缘|铁芯 短期可用}
      试验数据超标，仍可长期运行: {grade: 一般, sign: 长期可用|超标|偏高|偏低|异常|接地|不准|不平衡, if: 试验项目|绝缘|铁芯 长期可用|轻微}
      试验数据超标: {grade: 严重, part: 试验项目|铁芯, sign: 超标|偏高|偏低|异常|接地, presumed: true}
  - standard: 参照Q/GDW 1906
    criteria:
      有载开关滑档或拒动: {grade: 严重, part: 分接开关|机构, sign: 滑档|拒动|失常|卡涩|不准, if: 分接开关, presumed: true}
      变压器绕组短路或变形: {grade: 危急, part: 变压器|电抗器, sign: 短路|烧损}
      避雷器击穿或烧损: {grade: 危急, part: 避雷器|互感器|电容器, sign: 烧损|电弧|动作, unless: 避雷器监测器}
