<Sheet>
  <Frame name="attack_0" position="236,2" size="231,209" offset="128,11" whole="400,220"/>
  <Frame name="attack_1" position="469,2" size="219,209" offset="141,11" whole="400,220"/>
  <Frame name="attack_2" position="690,207" size="219,195" offset="144,25" whole="400,220"/>
  <Frame name="attack_3" position="464,213" size="209,155" offset="150,65" whole="400,220"/>
  <Frame name="attack_4" position="690,2" size="224,203" offset="144,17" whole="400,220"/>
  <Frame name="attack_5" position="2,2" size="232,220" offset="141,0" whole="400,220"/>
  <Frame name="attack_6" position="236,213" size="226,192" offset="142,28" whole="400,220"/>
  <Frame name="attack_7" position="2,378" size="207,146" offset="152,74" whole="400,220"/>
  <Frame name="attack_8" position="464,370" size="204,148" offset="151,72" whole="400,220"/>
  <Frame name="idle_0" position="2,224" size="205,152" offset="150,68" whole="400,220"/>
</Sheet>
