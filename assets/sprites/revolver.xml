<Sheet>
  <Frame name="attack_0" position="149,2" size="203,186" offset="168,34" whole="400,220"/>
  <Frame name="attack_1" position="2,2" size="145,194" offset="230,26" whole="400,220"/>
  <Frame name="attack_2" position="354,2" size="146,185" offset="224,35" whole="400,220"/>
  <Frame name="attack_3" position="354,189" size="147,168" offset="217,52" whole="400,220"/>
  <Frame name="attack_4" position="149,190" size="160,154" offset="211,66" whole="400,220"/>
  <Frame name="attack_5" position="167,346" size="166,145" offset="208,75" whole="400,220"/>
  <Frame name="idle_0" position="2,346" size="163,147" offset="209,73" whole="400,220"/>
</Sheet>
