<Definitions>
  <MaterialDefinition name="Stone" wallTexture="textures/crumbling_brick.png" innerTexture="textures/broken_stone.png">
    <Emit on="Hit" emitter="Grit"/>
    <Emit on="Death" emitter="Rubble"/>
    <Emit on="Gib" emitter="Crumbs"/>
    <Emit on="Start" emitter="Dust"/>
    <Emit on="Bounce" emitter="Crumbs"/>
    <Emit on="Land" emitter="Billow"/>
    <Sounds>
      <Sound sound="Hit" name="sounds/masonry_hit_*.ogg"/>
      <Sound sound="Death" name="sounds/masonry_death_*.ogg"/>
      <Sound sound="Start" name="sounds/masonry_start_*.ogg"/>
      <Sound sound="Bounce" name="sounds/masonry_hit_*.ogg" volume="0.6"/>
      <Sound sound="Land" name="sounds/masonry_land_*.ogg"/>
    </Sounds>
  </MaterialDefinition>

  <MaterialDefinition name="Wood" extends="Stone" hardness="0.7" weight="70"
                      wallTexture="textures/rotten_planks.png" innerTexture="textures/splinters.png">
    <Emit on="Hit" emitter="Splinters"/>
    <Emit on="Death" emitter="Wreckage"/>
    <Emit on="Gib" emitter="Splinters"/>
    <Emit on="Bounce" emitter="Splinters"/>
    <Sounds>
      <Sound sound="Hit" name="sounds/timber_hit_*.ogg"/>
      <Sound sound="Death" name="sounds/timber_death_*.ogg"/>
      <Sound sound="Bounce" name="sounds/timber_hit_*.ogg" volume="0.6"/>
    </Sounds>
  </MaterialDefinition>

  <!-- Bullets only dent it. -->
  <MaterialDefinition name="Iron" extends="Stone" hardness="1.6" weight="160"
                      wallTexture="textures/corroded_plates.png" innerTexture="textures/scrap.png">
    <Emit on="Hit" emitter="Sparks"/>
    <Sounds>
      <Sound sound="Hit" name="sounds/scrap_hit_*.ogg"/>
      <Sound sound="Bounce" name="sounds/scrap_hit_*.ogg" volume="0.6"/>
    </Sounds>
  </MaterialDefinition>

  <MaterialDefinition name="Wardstone" extends="Stone" hardness="1.3" innerTexture="textures/wardstone.png"/>

  <EmitterDefinition name="Crumbs" spriteSheet="sprites/particles/chip.png" cellCount="8,1"
                     count="4" lifetime="0.7~1.3" cone="150" speed="0.3~1.4" radius="0.1" gravity="12" bounce="0.3"
                     size="0.11" color="190,175,150"/>
  <EmitterDefinition name="Grit" extends="Crumbs" count="6" cone="100" speed="1~3" size="0.08" also="Puff"/>
  <EmitterDefinition name="Rubble" extends="Crumbs" count="36" cone="200" speed="1~4.5" radius="0.45" size="0.15"
                     also="Dust"/>
  <EmitterDefinition name="Splinters" extends="Grit" color="190,135,80"/>
  <EmitterDefinition name="Wreckage" extends="Rubble" color="190,135,80"/>
  <EmitterDefinition name="Puff" extends="Smoke" count="2" perTile="0" radius="0.08" lifetime="0.4~0.7"
                     lastSize="0.35" color="175,160,135" lastColor="130,120,105,40"/>
  <EmitterDefinition name="Dust" extends="Puff" count="12" radius="0.6" speed="0.3~1.2" size="0.25" lastSize="0.6"
                     lifetime="0.5~1.1"/>
  <EmitterDefinition name="Billow" extends="Dust" count="16" cone="170" speed="1.5~3.5" size="0.45" lastSize="1"
                     lifetime="0.8~1.6"/>

  <TileDefinition name="CrumblingWall" isBreakable="true"/>
  <TileDefinition name="RottenWall" isBreakable="true" material="Wood"/>
  <TileDefinition name="CorrodedWall" isBreakable="true" material="Iron"/>

  <!-- Put one beside each pillar that the Archivist may bring down. -->
  <ActorDefinition name="Keystone"/>
</Definitions>
