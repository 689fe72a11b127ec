<Definitions>
  <TextureDefinition name="textures/lever_off.png" switchesTo="textures/lever_on.png"/>
  <TextureDefinition name="textures/seal_off.png" switchesTo="textures/seal_on.png"/>

  <TextureDefinition name="textures/water_0.png" secondsPerFrame="0.16">
    <Frame image="textures/water_1.png"/>
    <Frame image="textures/water_2.png"/>
    <Frame image="textures/water_3.png"/>
    <Frame image="textures/water_4.png"/>
    <Frame image="textures/water_5.png"/>
    <Frame image="textures/water_6.png"/>
    <Frame image="textures/water_7.png"/>
  </TextureDefinition>

  <TextureDefinition name="textures/lava_0.png" secondsPerFrame="0.22">
    <Frame image="textures/lava_1.png"/>
    <Frame image="textures/lava_2.png"/>
    <Frame image="textures/lava_3.png"/>
    <Frame image="textures/lava_4.png"/>
    <Frame image="textures/lava_5.png"/>
    <Frame image="textures/lava_6.png"/>
    <Frame image="textures/lava_7.png"/>
  </TextureDefinition>

  <TextureDefinition name="textures/exit_0.png" secondsPerFrame="0.09">
    <Frame image="textures/exit_1.png"/>
    <Frame image="textures/exit_2.png"/>
    <Frame image="textures/exit_3.png"/>
    <Frame image="textures/exit_4.png"/>
    <Frame image="textures/exit_5.png"/>
  </TextureDefinition>
</Definitions>
