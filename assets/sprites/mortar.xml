<Sheet>
  <Frame name="attack_0" position="198,2" size="224,203" offset="136,17" whole="400,220"/>
  <Frame name="attack_1" position="424,2" size="193,202" offset="155,18" whole="400,220"/>
  <Frame name="attack_2" position="2,2" size="194,205" offset="150,15" whole="400,220"/>
  <Frame name="attack_3" position="619,2" size="200,200" offset="149,20" whole="400,220"/>
  <Frame name="attack_4" position="821,2" size="184,174" offset="176,46" whole="400,220"/>
  <Frame name="attack_5" position="821,178" size="186,169" offset="173,51" whole="400,220"/>
  <Frame name="attack_6" position="424,206" size="187,167" offset="172,53" whole="400,220"/>
  <Frame name="idle_0" position="619,204" size="186,169" offset="173,51" whole="400,220"/>
</Sheet>
