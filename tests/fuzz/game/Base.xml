<!-- What every fuzzed game has. The other files here are each whole without the rest, and so are seeds too. -->
<Definitions>
  <ModeDefinition name="campaign"/>
  <TileDefinition name="Wall" isSolid="true" wallTexture="a.png" mapImagePixelColor="0,0,0"/>
  <TileDefinition name="Floor" floorTexture="a.png" ceilingTexture="a.png" wallTexture="a.png" mapImagePixelColor="255,255,255"/>
  <ActorDefinition name="SpawnPoint"/>
  <WeaponDefinition name="Club" refireTime="0.1" meleeCount="1" meleeArc="90" meleeRange="1.5" meleeDamage="5"/>
  <ActorDefinition name="Dummy" faction="Demon" health="20" corpseLifetime="0.2">
    <Collision radius="0.25" height="0.75" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="3" runSpeed="8" turnSpeed="720" drag="10"/>
    <Camera eyeHeight="0.5"/>
    <Inventory><Weapon name="Club"/></Inventory>
  </ActorDefinition>
  <ActorDefinition name="Marine" extends="Dummy" faction="Marine" health="200" canBePossessed="true"/>
  <ActorDefinition name="Demon" extends="Dummy"><AI aiEnabled="true" sightRadius="10" sightAngle="360"/></ActorDefinition>
  <MapDefinition name="Cell">
    <Legend><Glyph symbol="." tile="Floor"/><Glyph symbol="@" tile="Floor" actor="SpawnPoint"/></Legend>
    <Rows>@..@</Rows>
  </MapDefinition>
</Definitions>
