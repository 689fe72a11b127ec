<Definitions>
  <ItemDefinition name="Red"/>
  <ItemDefinition name="Blue" seconds="1" speed="1.2" revealsMap="true"/>
  <TextureDefinition name="a.png" switchesTo="a.png" secondsPerFrame="0.1"><Frame image="a.png"/></TextureDefinition>
  <ActorDefinition name="Spot"/>
  <ActionDefinition name="Door"><Move plane="ceiling" to="lowestCeiling" speed="1" returns="true" backTo="floor" wait="0.1" isReversible="true" whenBlocked="reverse"/></ActionDefinition>
  <ActionDefinition name="Crush" also="Dim"><Move plane="ceiling" to="floor" speed="5" cycles="true" whenBlocked="crush"/></ActionDefinition>
  <ActionDefinition name="Stairs"><Move offset="0.25" stair="0.25" speed="0.5" spread="anyFloor" change="texture"/></ActionDefinition>
  <ActionDefinition name="Dim" message="Press {use}" music="a.wav"><SetLight to="darkest" lightEffect="strobe"/></ActionDefinition>
  <ActionDefinition name="Warp"><Teleport spot="Spot" pause="0.05"/></ActionDefinition>
  <ActionDefinition name="Exit" exit="normal"/>
  <TileDefinition name="Gate" extends="Floor" ceilingHeight="0" tag="A"><Trigger on="use" action="Door" key="Red|Blue" repeats="true"/></TileDefinition>
  <TileDefinition name="Press" extends="Floor" tag="B" damage="1" damagePeriod="0.1" lightEffect="fire" isSecret="true"><Trigger on="cross" action="Warp" target="C"/></TileDefinition>
  <TileDefinition name="Step" extends="Floor" tag="D" isSeparate="true" floorHeight="0.1"/>
  <TileDefinition name="Brick" isBreakable="true" tileHeight="0.25" wallTexture="a.png" mapImagePixelColor="255,0,0"/>
  <MapDefinition name="Works" next="Cell">
    <Legend>
      <Glyph symbol="." tile="Floor"/><Glyph symbol="@" tile="Floor" actor="SpawnPoint"/><Glyph symbol="G" tile="Gate"/>
      <Glyph symbol="P" tile="Press"/><Glyph symbol="p" tile="Press" actor="Dummy" group="E"/><Glyph symbol="S" tile="Step"/>
      <Glyph symbol="B" tile="Brick"/><Glyph symbol="x" tile="Floor" actor="Spot" group="C"/>
    </Legend>
    <Rows>
      xG.SS
      @P.pB
    </Rows>
    <Triggers>
      <Trigger on="start" action="Door" target="A"/><Trigger on="start" action="Crush" target="B"/>
      <Trigger on="start" action="Stairs" target="D" delay="0.1"/><Trigger on="lastDeath" group="E" action="Exit" delay="9"/>
    </Triggers>
  </MapDefinition>
</Definitions>
