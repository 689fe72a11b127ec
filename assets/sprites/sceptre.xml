<Sheet>
  <Frame name="attack_0" position="2,194" size="177,176" offset="219,44" whole="400,220"/>
  <Frame name="attack_1" position="717,187" size="157,178" offset="238,42" whole="400,220"/>
  <Frame name="attack_2" position="717,2" size="153,183" offset="247,37" whole="400,220"/>
  <Frame name="attack_3" position="570,2" size="145,187" offset="255,33" whole="400,220"/>
  <Frame name="idle_0" position="2,2" size="140,190" offset="260,30" whole="400,220"/>
  <Frame name="idle_1" position="144,2" size="140,190" offset="260,30" whole="400,220"/>
  <Frame name="idle_2" position="286,2" size="140,190" offset="260,30" whole="400,220"/>
  <Frame name="idle_3" position="428,2" size="140,190" offset="260,30" whole="400,220"/>
</Sheet>
