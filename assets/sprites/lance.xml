<Sheet>
  <Frame name="attack_0" position="239,2" size="227,214" offset="117,6" whole="400,220"/>
  <Frame name="attack_1" position="2,2" size="235,220" offset="113,0" whole="400,220"/>
  <Frame name="attack_2" position="468,2" size="231,165" offset="116,55" whole="400,220"/>
  <Frame name="attack_3" position="701,2" size="225,158" offset="119,62" whole="400,220"/>
  <Frame name="attack_4" position="468,169" size="219,155" offset="124,65" whole="400,220"/>
  <Frame name="attack_5" position="701,162" size="214,157" offset="128,63" whole="400,220"/>
  <Frame name="attack_6" position="239,218" size="210,154" offset="131,66" whole="400,220"/>
  <Frame name="idle_0" position="2,224" size="208,154" offset="133,66" whole="400,220"/>
</Sheet>
