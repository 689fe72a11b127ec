<!-- Showcase is one yard with all that the renderer does: press F4 there for each tier. -->
<Definitions>
  <ActorDefinition name="Beacon" extends="GhostLamp">
    <Light color="150,215,255" intensity="5" radius="9" height="1.05" cone="50" pitch="8" flicker="0"/>
  </ActorDefinition>
  <ActorDefinition name="Bonfire" extends="Brazier">
    <Emit on="Alive" emitter="Plume" height="1.1"/>
  </ActorDefinition>
  <EmitterDefinition name="Plume" extends="Smoke" count="0" perSecond="7" lifetime="1.5~2.5" way="up" cone="30"
                     lastSize="0.7" also="Embers"/>

  <ActorDefinition name="SpiderExhibit" extends="Spider" faction="Neutral">
    <AI behavior="chase"/>
  </ActorDefinition>
  <ActorDefinition name="GrimoireExhibit" extends="Grimoire" faction="Neutral"/>
  <ActorDefinition name="ArchivistExhibit" extends="Archivist" faction="Neutral"/>
  <ActorDefinition name="DemonExhibit" extends="Demon" faction="Neutral"/>
  <ActorDefinition name="BruteExhibit" extends="Brute" faction="Neutral"/>
  <ActorDefinition name="WardenExhibit" extends="Warden" faction="Neutral"/>

  <MapDefinition name="Showcase" extends="UnderTheStorm" title="The Proving Yard" music="music/ramparts.ogg"
                 skyboxTexture="textures/storm_box.png" fogColor="38,58,60" fogDensity="0.02"
                 ambientIntensity="0.1" sunIntensity="0.6" sunDirection="-0.5,-1,-0.75">
    <Sectors>
      <Sector tile="Skyline" points="-1,-1 19,-1 19,15 -1,15" floorHeight="2" ceilingHeight="2"/>
      <Sector tile="Path" points="0,0 18,0 18,14 0,14"/>
      <Sector tile="Path" points="5,5 9,5 9,9 5,9" floorTexture="textures/tread_plate.png"/>
      <Sector tile="Pool" points="11,1 16,1 16,4 11,4"/>
      <Sector tile="Tower" points="15,10 18,10 18,14 15,14"/>
      <Sector tile="Tower" points="7,11 8,11 8,12 7,12" floorHeight="3" ceilingHeight="3" wallTexture="textures/pillar.png"/>
      <Sector tile="Tower" points="11,11 12,11 12,12 11,12" floorHeight="3" ceilingHeight="3" wallTexture="textures/pillar.png"/>
      <Sector tile="Tower" points="9,2 10,2 10,3 9,3" floorHeight="3" ceilingHeight="3" wallTexture="textures/pillar.png"/>
      <Sector tile="Tower" points="15,5 16,5 16,9 15,9" floorHeight="2" ceilingHeight="2" wallTexture="textures/iron_plates.png"/>
    </Sectors>
    <Lines>
      <Line from="8,11.5" to="11,11.5" middleTexture="textures/grate.png" blocks="bodies"/>
      <Line from="6,2.5" to="9,2.5" middleTexture="textures/stained_glass.png" opacity="0.5" blocks="bodies"/>
    </Lines>
    <Probes>
      <Probe position="5,7.9,0.75" radius="14"/>
    </Probes>
    <SpawnInfos>
      <SpawnInfo actor="SpawnPoint" position="2.5,7,0"/>
      <SpawnInfo actor="CrystalBall" position="5,7.9,0"/>
      <SpawnInfo actor="Bonfire" position="8.5,5,0"/>
      <SpawnInfo actor="Brazier" position="9.5,12.8,0"/>
      <SpawnInfo actor="Torch" position="14,8.5,0"/>
      <SpawnInfo actor="Beacon" position="5,3.8,0" orientation="35,0,0"/>
      <SpawnInfo actor="SpiderExhibit" position="6.3,6.3,0" orientation="160,0,0"/>
      <SpawnInfo actor="GrimoireExhibit" position="5.5,5.3,0" orientation="150,0,0"/>
      <SpawnInfo actor="WardenExhibit" position="7,4,0" orientation="140,0,0"/>
      <SpawnInfo actor="ArchivistExhibit" position="10,7.2,0" orientation="180,0,0"/>
      <SpawnInfo actor="DemonExhibit" position="7.5,9.2,0" orientation="200,0,0"/>
      <SpawnInfo actor="BruteExhibit" position="9,10.3,0" orientation="200,0,0"/>
      <SpawnInfo actor="PowderKeg" position="13,5,0"/>
      <SpawnInfo actor="ScattergunPickup" position="1,4,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="1,5.5,0"/>
      <SpawnInfo actor="LancePickup" position="1,8.5,0"/>
      <SpawnInfo actor="MortarPickup" position="1,10,0"/>
    </SpawnInfos>
  </MapDefinition>
</Definitions>
