<Sheet>
  <Frame name="attack_0" position="125,2" size="131,260" offset="345,20" whole="520,280"/>
  <Frame name="attack_1" position="2,2" size="121,266" offset="371,14" whole="520,280"/>
  <Frame name="attack_2" position="258,2" size="319,230" offset="172,50" whole="520,280"/>
  <Frame name="attack_3" position="579,228" size="335,173" offset="61,107" whole="520,280"/>
  <Frame name="attack_4" position="2,368" size="276,123" offset="31,157" whole="520,280"/>
  <Frame name="attack_5" position="258,234" size="109,132" offset="173,148" whole="520,280"/>
  <Frame name="attack_6" position="764,2" size="162,197" offset="270,83" whole="520,280"/>
  <Frame name="idle_0" position="579,2" size="183,224" offset="299,56" whole="520,280"/>
</Sheet>
