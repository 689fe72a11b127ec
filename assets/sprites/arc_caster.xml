<Sheet>
  <Frame name="attack_0" position="2,2" size="187,178" offset="181,42" whole="400,220"/>
  <Frame name="attack_1" position="191,2" size="175,159" offset="191,61" whole="400,220"/>
  <Frame name="attack_2" position="191,163" size="172,156" offset="191,64" whole="400,220"/>
  <Frame name="idle_0" position="2,182" size="170,155" offset="191,65" whole="400,220"/>
  <Frame name="idle_1" position="174,321" size="170,155" offset="191,65" whole="400,220"/>
  <Frame name="idle_2" position="2,339" size="170,155" offset="191,65" whole="400,220"/>
</Sheet>
