<!-- The Arena's maps. Each is the same when turned half round, so its sectors, volumes and spawns come in pairs. -->
<Definitions>
  <ModeDefinition name="arena" extends="arena">
    <Map name="Cloister"/>
    <Map name="Bindery"/>
    <Map name="Smeltery"/>
  </ModeDefinition>

  <!-- A moonlit court. The chapel in its middle holds the prize, and its roof rests on walls that break. -->
  <MapDefinition name="Cloister" extends="UnderTheMoon" title="The Cloister" music="music/ramparts.ogg"
                 ambientIntensity="0.34" sunIntensity="0.7">
    <Sectors>
      <Sector tile="Skyline" points="-2,-2 44,-2 44,34 -2,34"/>
      <Sector tile="Tower" points="-2,-2 3,-2 3,1 -2,1"/>
      <Sector tile="Tower" points="44,34 39,34 39,31 44,31"/>
      <Sector tile="Tower" points="-2,31 3,31 3,34 -2,34"/>
      <Sector tile="Tower" points="44,1 39,1 39,-2 44,-2"/>
      <Sector tile="NicheWall" points="7,0 35,0 35,1 7,1"/>
      <Sector tile="NicheWall" points="35,32 7,32 7,31 35,31"/>
      <!-- The covered walks -->
      <Sector tile="Aisle" points="7,1 35,1 35,4 7,4" ceilingHeight="2.25" light="1.5"/>
      <Sector tile="Aisle" points="35,31 7,31 7,28 35,28" ceilingHeight="2.25" light="1.5"/>
      <Sector tile="Grass" points="1,4 41,4 41,28 1,28"/>
      <Sector tile="Path" points="1,1 7,1 7,31 1,31"/>
      <Sector tile="Path" points="41,31 35,31 35,1 41,1"/>
      <Sector tile="Path" points="7,14.5 35,14.5 35,17.5 7,17.5"/>
      <Sector tile="Path" points="19.5,4 22.5,4 22.5,28 19.5,28"/>
      <Sector tile="Path" points="15,11 27,11 27,21 15,21"/>
      <Sector tile="Pillar" points="7,3.25 8,3.25 8,4 7,4"/>
      <Sector tile="Pillar" points="35,28.75 34,28.75 34,28 35,28"/>
      <Sector tile="Pillar" points="11,3.25 12,3.25 12,4 11,4"/>
      <Sector tile="Pillar" points="31,28.75 30,28.75 30,28 31,28"/>
      <Sector tile="Pillar" points="15,3.25 16,3.25 16,4 15,4"/>
      <Sector tile="Pillar" points="27,28.75 26,28.75 26,28 27,28"/>
      <Sector tile="Pillar" points="26,3.25 27,3.25 27,4 26,4"/>
      <Sector tile="Pillar" points="16,28.75 15,28.75 15,28 16,28"/>
      <Sector tile="Pillar" points="30,3.25 31,3.25 31,4 30,4"/>
      <Sector tile="Pillar" points="12,28.75 11,28.75 11,28 12,28"/>
      <Sector tile="Pillar" points="34,3.25 35,3.25 35,4 34,4"/>
      <Sector tile="Pillar" points="8,28.75 7,28.75 7,28 8,28"/>
      <!-- A terrace at each end -->
      <Sector tile="Terrace" points="1,11 6,11 6,21 1,21"/>
      <Sector tile="Terrace" points="41,21 36,21 36,11 41,11"/>
      <Sector tile="TerraceStair" points="1,8 4,8 4,9 1,9" floorHeight="0.25"/>
      <Sector tile="TerraceStair" points="41,24 38,24 38,23 41,23" floorHeight="0.25"/>
      <Sector tile="TerraceStair" points="1,23 4,23 4,24 1,24" floorHeight="0.25"/>
      <Sector tile="TerraceStair" points="41,9 38,9 38,8 41,8" floorHeight="0.25"/>
      <Sector tile="TerraceStair" points="8,14.5 9,14.5 9,17.5 8,17.5" floorHeight="0.25"/>
      <Sector tile="TerraceStair" points="34,17.5 33,17.5 33,14.5 34,14.5" floorHeight="0.25"/>
      <Sector tile="TerraceStair" points="1,9 4,9 4,10 1,10" floorHeight="0.5"/>
      <Sector tile="TerraceStair" points="41,23 38,23 38,22 41,22" floorHeight="0.5"/>
      <Sector tile="TerraceStair" points="1,22 4,22 4,23 1,23" floorHeight="0.5"/>
      <Sector tile="TerraceStair" points="41,10 38,10 38,9 41,9" floorHeight="0.5"/>
      <Sector tile="TerraceStair" points="7,14.5 8,14.5 8,17.5 7,17.5" floorHeight="0.5"/>
      <Sector tile="TerraceStair" points="35,17.5 34,17.5 34,14.5 35,14.5" floorHeight="0.5"/>
      <Sector tile="TerraceStair" points="1,10 4,10 4,11 1,11" floorHeight="0.75"/>
      <Sector tile="TerraceStair" points="41,22 38,22 38,21 41,21" floorHeight="0.75"/>
      <Sector tile="TerraceStair" points="1,21 4,21 4,22 1,22" floorHeight="0.75"/>
      <Sector tile="TerraceStair" points="41,11 38,11 38,10 41,10" floorHeight="0.75"/>
      <Sector tile="TerraceStair" points="6,14.5 7,14.5 7,17.5 6,17.5" floorHeight="0.75"/>
      <Sector tile="TerraceStair" points="36,17.5 35,17.5 35,14.5 36,14.5" floorHeight="0.75"/>
      <Sector tile="Tower" points="-2,14 1,14 1,18 -2,18"/>
      <Sector tile="Tower" points="44,18 41,18 41,14 44,14"/>
      <!-- Pools and graves -->
      <Sector tile="Pool" points="10,21 11,20 14,20 15,22 15,24 14,25 11,25 10,24"/>
      <Sector tile="Pool" points="32,11 31,12 28,12 27,10 27,8 28,7 31,7 32,8"/>
      <Sector tile="Grave" points="10,7 11,7 11,9 10,9"/>
      <Sector tile="Grave" points="32,25 31,25 31,23 32,23"/>
      <Sector tile="Grave" points="13,7 14,7 14,9 13,9"/>
      <Sector tile="Grave" points="29,25 28,25 28,23 29,23"/>
      <Sector tile="Grave" points="10,10.5 11,10.5 11,12.5 10,12.5"/>
      <Sector tile="Grave" points="32,21.5 31,21.5 31,19.5 32,19.5"/>
      <Sector tile="Path" points="17,12.5 25,12.5 25,19.5 17,19.5" floorHeight="0.25" floorTexture="textures/chequer.png" wallTexture="textures/trim.png"/>
    </Sectors>
    <Volumes>
      <!-- The chapel -->
      <Volume from="17,12.5,0.25" to="25,19.5,2.75"/>
      <Volume from="17.5,13,0.25" to="24.5,19,2.5" isHollow="true"/>
      <Volume from="17,15.25,0.25" to="17.5,16.75,1.75" isHollow="true"/>
      <Volume from="24.5,15.25,0.25" to="25,16.75,1.75" isHollow="true"/>
      <Volume from="18.5,12.5,0.875" to="19.5,13,1.875" isHollow="true"/>
      <Volume from="22.5,19,0.875" to="23.5,19.5,1.875" isHollow="true"/>
      <Volume from="22.5,12.5,0.875" to="23.5,13,1.875" isHollow="true"/>
      <Volume from="18.5,19,0.875" to="19.5,19.5,1.875" isHollow="true"/>
      <Volume from="19,14,2.5" to="23,18,2.75" isHollow="true"/>
      <Volume from="17,12.5,2.75" to="18,13.5,4"/>
      <Volume from="24,18.5,2.75" to="25,19.5,4"/>
      <Volume from="24,12.5,2.75" to="25,13.5,4"/>
      <Volume from="17,18.5,2.75" to="18,19.5,4"/>
      <!-- Screens between the pillars -->
      <Volume from="8,3.5,0" to="11,3.875,2.25"/>
      <Volume from="31,28.125,0" to="34,28.5,2.25"/>
      <Volume from="27,3.5,0" to="30,3.875,2.25"/>
      <Volume from="12,28.125,0" to="15,28.5,2.25"/>
      <Volume from="16,3.5,0" to="19,3.875,0.625"/>
      <Volume from="23,28.125,0" to="26,28.5,0.625"/>
      <Volume from="23,3.5,0" to="26,3.875,0.625"/>
      <Volume from="16,28.125,0" to="19,28.5,0.625"/>
      <Volume from="9,3.5,0.625" to="10,3.875,1.5" isHollow="true"/>
      <Volume from="32,28.125,0.625" to="33,28.5,1.5" isHollow="true"/>
      <Volume from="28,3.5,0.625" to="29,3.875,1.5" isHollow="true"/>
      <Volume from="13,28.125,0.625" to="14,28.5,1.5" isHollow="true"/>
      <!-- Breastworks, garden walls and a gate -->
      <Volume from="5.625,11,1" to="6,14.5,1.5" material="Wood"/>
      <Volume from="36,17.5,1" to="36.375,21,1.5" material="Wood"/>
      <Volume from="5.625,17.5,1" to="6,21,1.5" material="Wood"/>
      <Volume from="36,11,1" to="36.375,14.5,1.5" material="Wood"/>
      <Volume from="16,7,0" to="16.5,10,1.5"/>
      <Volume from="25.5,22,0" to="26,25,1.5"/>
      <Volume from="16,7,0" to="19,7.5,1.5"/>
      <Volume from="23,24.5,0" to="26,25,1.5"/>
      <Volume from="24,7.5,0" to="27,8,1.25"/>
      <Volume from="15,24,0" to="18,24.5,1.25"/>
      <Volume from="7,22,0" to="7.5,26,1.5"/>
      <Volume from="34.5,6,0" to="35,10,1.5"/>
      <Volume from="12,13.5,0" to="12.75,14.5,2"/>
      <Volume from="29.25,17.5,0" to="30,18.5,2"/>
      <Volume from="12,17.5,0" to="12.75,18.5,2"/>
      <Volume from="29.25,13.5,0" to="30,14.5,2"/>
      <Volume from="12,13.5,2" to="12.75,18.5,2.5"/>
      <Volume from="29.25,13.5,2" to="30,18.5,2.5"/>
    </Volumes>
    <SpawnInfos>
      <SpawnInfo actor="SpawnPoint" position="2,2,0" orientation="45,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="40,30,0" orientation="225,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="2,30,0" orientation="315,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="40,2,0" orientation="135,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="2,13,1" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="40,19,1" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="2,19,1" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="40,13,1" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="9.5,2,0" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="32.5,30,0" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="28.5,2,0" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="13.5,30,0" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="17.5,8.5,0" orientation="45,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="24.5,23.5,0" orientation="225,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="8.5,25,0" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="33.5,7,0" orientation="180,0,0"/>
      <SpawnInfo actor="FuryPickup" position="21,16,0.25"/>
      <SpawnInfo actor="MortarPickup" position="21,2,0"/>
      <SpawnInfo actor="MortarPickup" position="21,30,0"/>
      <SpawnInfo actor="LancePickup" position="3,16,1"/>
      <SpawnInfo actor="LancePickup" position="39,16,1"/>
      <SpawnInfo actor="ScattergunPickup" position="5,4.5,0"/>
      <SpawnInfo actor="ScattergunPickup" position="37,27.5,0"/>
      <SpawnInfo actor="ScattergunPickup" position="14,12,0"/>
      <SpawnInfo actor="ScattergunPickup" position="28,20,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="5,27.5,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="37,4.5,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="25.5,9.5,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="16.5,22.5,0"/>
      <SpawnInfo actor="Cuirass" position="12.5,22.5,-0.25"/>
      <SpawnInfo actor="Cuirass" position="29.5,9.5,-0.25"/>
      <SpawnInfo actor="Helm" position="18.5,18,0.25"/>
      <SpawnInfo actor="Helm" position="23.5,14,0.25"/>
      <SpawnInfo actor="HealthFlask" position="18.5,14,0.25"/>
      <SpawnInfo actor="HealthFlask" position="23.5,18,0.25"/>
      <SpawnInfo actor="HealthFlask" position="13.5,2,0"/>
      <SpawnInfo actor="HealthFlask" position="28.5,30,0"/>
      <SpawnInfo actor="HealthFlask" position="5,9,0"/>
      <SpawnInfo actor="HealthFlask" position="37,23,0"/>
      <SpawnInfo actor="HealthVial" position="21,7,0"/>
      <SpawnInfo actor="HealthVial" position="21,25,0"/>
      <SpawnInfo actor="HealthVial" position="21,8,0"/>
      <SpawnInfo actor="HealthVial" position="21,24,0"/>
      <SpawnInfo actor="HealthVial" position="21,9,0"/>
      <SpawnInfo actor="HealthVial" position="21,23,0"/>
      <SpawnInfo actor="HealthFlask" position="5,23,0"/>
      <SpawnInfo actor="HealthFlask" position="37,9,0"/>
      <SpawnInfo actor="ShellBelt" position="12,9,0"/>
      <SpawnInfo actor="ShellBelt" position="30,23,0"/>
      <SpawnInfo actor="ChargeJar" position="32.5,2,0"/>
      <SpawnInfo actor="ChargeJar" position="9.5,30,0"/>
      <SpawnInfo actor="BombRack" position="24,2,0"/>
      <SpawnInfo actor="BombRack" position="18,30,0"/>
      <SpawnInfo actor="BulletBox" position="10,16,0"/>
      <SpawnInfo actor="BulletBox" position="32,16,0"/>
      <SpawnInfo actor="Brazier" position="16.25,14.25,0"/>
      <SpawnInfo actor="Brazier" position="25.75,17.75,0"/>
      <SpawnInfo actor="Brazier" position="16.25,17.75,0"/>
      <SpawnInfo actor="Brazier" position="25.75,14.25,0"/>
      <SpawnInfo actor="GhostLamp" position="21,13.5,0.25"/>
      <SpawnInfo actor="GhostLamp" position="21,18.5,0.25"/>
      <SpawnInfo actor="Brazier" position="4.75,11.5,1"/>
      <SpawnInfo actor="Brazier" position="37.25,20.5,1"/>
      <SpawnInfo actor="Brazier" position="4.75,20.5,1"/>
      <SpawnInfo actor="Brazier" position="37.25,11.5,1"/>
      <SpawnInfo actor="Torch" position="1.4,5,0"/>
      <SpawnInfo actor="Torch" position="40.6,27,0"/>
      <SpawnInfo actor="Torch" position="1.4,27,0"/>
      <SpawnInfo actor="Torch" position="40.6,5,0"/>
      <SpawnInfo actor="Torch" position="19.25,5,0"/>
      <SpawnInfo actor="Torch" position="22.75,27,0"/>
      <SpawnInfo actor="Torch" position="22.75,5,0"/>
      <SpawnInfo actor="Torch" position="19.25,27,0"/>
      <SpawnInfo actor="Lantern" position="10,2,0"/>
      <SpawnInfo actor="Lantern" position="32,30,0"/>
      <SpawnInfo actor="Lantern" position="16,2,0"/>
      <SpawnInfo actor="Lantern" position="26,30,0"/>
      <SpawnInfo actor="Lantern" position="21,2.5,0"/>
      <SpawnInfo actor="Lantern" position="21,29.5,0"/>
      <SpawnInfo actor="Lantern" position="26,2,0"/>
      <SpawnInfo actor="Lantern" position="16,30,0"/>
      <SpawnInfo actor="Lantern" position="32,2,0"/>
      <SpawnInfo actor="Lantern" position="10,30,0"/>
      <SpawnInfo actor="GhostLamp" position="9.25,20.5,0"/>
      <SpawnInfo actor="GhostLamp" position="32.75,11.5,0"/>
      <SpawnInfo actor="GhostLamp" position="12,6,0"/>
      <SpawnInfo actor="GhostLamp" position="30,26,0"/>
      <SpawnInfo actor="DeadTree" position="15.5,25.5,0"/>
      <SpawnInfo actor="DeadTree" position="26.5,6.5,0"/>
      <SpawnInfo actor="DeadTree" position="8,6,0"/>
      <SpawnInfo actor="DeadTree" position="34,26,0"/>
      <SpawnInfo actor="Headstone" position="10.5,6.6,0"/>
      <SpawnInfo actor="Headstone" position="31.5,25.4,0"/>
      <SpawnInfo actor="Headstone" position="13.5,6.6,0"/>
      <SpawnInfo actor="Headstone" position="28.5,25.4,0"/>
      <SpawnInfo actor="Headstone" position="10.5,10.1,0"/>
      <SpawnInfo actor="Headstone" position="31.5,21.9,0"/>
      <SpawnInfo actor="Statue" position="1.5,16,1"/>
      <SpawnInfo actor="Statue" position="40.5,16,1"/>
      <SpawnInfo actor="Banner" position="1.4,11.5,1"/>
      <SpawnInfo actor="Banner" position="40.6,20.5,1"/>
      <SpawnInfo actor="Banner" position="1.4,20.5,1"/>
      <SpawnInfo actor="Banner" position="40.6,11.5,1"/>
      <SpawnInfo actor="Urn" position="7.5,1.5,0"/>
      <SpawnInfo actor="Urn" position="34.5,30.5,0"/>
      <SpawnInfo actor="Urn" position="34.5,1.5,0"/>
      <SpawnInfo actor="Urn" position="7.5,30.5,0"/>
    </SpawnInfos>
  </MapDefinition>

  <!-- A reading room under two galleries and a bridge. Every bookcase that stands free can be shot through. -->
  <MapDefinition name="Bindery" extends="UnderTheMoon" title="The Bindery" music="music/library.ogg"
                 ambientColor="255,215,180" ambientIntensity="0.26">
    <Sectors>
      <Sector tile="Bookcase" points="-1,-1 41,-1 41,29 -1,29"/>
      <Sector tile="Damask" points="-1,8 6,8 6,20 -1,20"/>
      <Sector tile="Damask" points="41,20 34,20 34,8 41,8"/>
      <Sector tile="Window" points="-1,12 1,12 1,16 -1,16"/>
      <Sector tile="Window" points="41,16 39,16 39,12 41,12"/>
      <Sector tile="Tapestry" points="18,-1 22,-1 22,1 18,1"/>
      <Sector tile="Tapestry" points="22,29 18,29 18,27 22,27"/>
      <Sector tile="LibraryFloor" points="6,1 34,1 34,27 6,27" ceilingHeight="5"/>
      <Sector tile="LibraryCarpet" points="6,13 34,13 34,15 6,15" ceilingHeight="5"/>
      <Sector tile="LibraryFloor" points="18,10 22,10 24,12 24,16 22,18 18,18 16,16 16,12" ceilingHeight="5" floorHeight="-0.25" floorTexture="textures/parquet.png"/>
      <!-- A study at each end -->
      <Sector tile="Study" points="1,9 6,9 6,19 1,19" ceilingHeight="2.5"/>
      <Sector tile="Study" points="39,19 34,19 34,9 39,9" ceilingHeight="2.5"/>
      <Sector tile="Panelling" points="5.25,11 6,11 6,12 5.25,12"/>
      <Sector tile="Panelling" points="34.75,17 34,17 34,16 34.75,16"/>
      <Sector tile="Panelling" points="5.25,16 6,16 6,17 5.25,17"/>
      <Sector tile="Panelling" points="34.75,12 34,12 34,11 34.75,11"/>
      <!-- The galleries, the bridge and their stairs -->
      <Sector tile="LibraryFloor" points="6,1 34,1 34,4 6,4" ceilingHeight="5">
        <Slab bottom="1.75" top="2" topTexture="textures/planks.png"/>
      </Sector>
      <Sector tile="LibraryFloor" points="34,27 6,27 6,24 34,24" ceilingHeight="5">
        <Slab bottom="1.75" top="2" topTexture="textures/planks.png"/>
      </Sector>
      <Sector tile="LibraryFloor" points="19,4 21,4 21,10 19,10" ceilingHeight="5">
        <Slab bottom="1.75" top="2" topTexture="textures/carpet.png"/>
      </Sector>
      <Sector tile="LibraryFloor" points="21,24 19,24 19,18 21,18" ceilingHeight="5">
        <Slab bottom="1.75" top="2" topTexture="textures/carpet.png"/>
      </Sector>
      <Sector tile="LibraryFloor" points="19,10 21,10 21,18 19,18" ceilingHeight="5" floorHeight="-0.25" floorTexture="textures/parquet.png">
        <Slab bottom="1.75" top="2" topTexture="textures/carpet.png"/>
      </Sector>
      <Sector tile="LibraryFloor" points="1,1 6,1 6,4 1,4" ceilingHeight="5" floorHeight="2"/>
      <Sector tile="LibraryFloor" points="39,27 34,27 34,24 39,24" ceilingHeight="5" floorHeight="2"/>
      <Sector tile="LibraryFloor" points="1,24 6,24 6,27 1,27" ceilingHeight="5" floorHeight="2"/>
      <Sector tile="LibraryFloor" points="39,4 34,4 34,1 39,1" ceilingHeight="5" floorHeight="2"/>
      <Sector tile="LibraryFloor" points="1,4 4,4 4,4.625 1,4.625" ceilingHeight="5" floorHeight="1.75"/>
      <Sector tile="LibraryFloor" points="39,24 36,24 36,23.375 39,23.375" ceilingHeight="5" floorHeight="1.75"/>
      <Sector tile="LibraryFloor" points="1,23.375 4,23.375 4,24 1,24" ceilingHeight="5" floorHeight="1.75"/>
      <Sector tile="LibraryFloor" points="39,4.625 36,4.625 36,4 39,4" ceilingHeight="5" floorHeight="1.75"/>
      <Sector tile="LibraryFloor" points="1,4.625 4,4.625 4,5.25 1,5.25" ceilingHeight="5" floorHeight="1.5"/>
      <Sector tile="LibraryFloor" points="39,23.375 36,23.375 36,22.75 39,22.75" ceilingHeight="5" floorHeight="1.5"/>
      <Sector tile="LibraryFloor" points="1,22.75 4,22.75 4,23.375 1,23.375" ceilingHeight="5" floorHeight="1.5"/>
      <Sector tile="LibraryFloor" points="39,5.25 36,5.25 36,4.625 39,4.625" ceilingHeight="5" floorHeight="1.5"/>
      <Sector tile="LibraryFloor" points="1,5.25 4,5.25 4,5.875 1,5.875" ceilingHeight="5" floorHeight="1.25"/>
      <Sector tile="LibraryFloor" points="39,22.75 36,22.75 36,22.125 39,22.125" ceilingHeight="5" floorHeight="1.25"/>
      <Sector tile="LibraryFloor" points="1,22.125 4,22.125 4,22.75 1,22.75" ceilingHeight="5" floorHeight="1.25"/>
      <Sector tile="LibraryFloor" points="39,5.875 36,5.875 36,5.25 39,5.25" ceilingHeight="5" floorHeight="1.25"/>
      <Sector tile="LibraryFloor" points="1,5.875 4,5.875 4,6.5 1,6.5" ceilingHeight="5" floorHeight="1"/>
      <Sector tile="LibraryFloor" points="39,22.125 36,22.125 36,21.5 39,21.5" ceilingHeight="5" floorHeight="1"/>
      <Sector tile="LibraryFloor" points="1,21.5 4,21.5 4,22.125 1,22.125" ceilingHeight="5" floorHeight="1"/>
      <Sector tile="LibraryFloor" points="39,6.5 36,6.5 36,5.875 39,5.875" ceilingHeight="5" floorHeight="1"/>
      <Sector tile="LibraryFloor" points="1,6.5 4,6.5 4,7.125 1,7.125" ceilingHeight="5" floorHeight="0.75"/>
      <Sector tile="LibraryFloor" points="39,21.5 36,21.5 36,20.875 39,20.875" ceilingHeight="5" floorHeight="0.75"/>
      <Sector tile="LibraryFloor" points="1,20.875 4,20.875 4,21.5 1,21.5" ceilingHeight="5" floorHeight="0.75"/>
      <Sector tile="LibraryFloor" points="39,7.125 36,7.125 36,6.5 39,6.5" ceilingHeight="5" floorHeight="0.75"/>
      <Sector tile="LibraryFloor" points="1,7.125 4,7.125 4,7.75 1,7.75" ceilingHeight="5" floorHeight="0.5"/>
      <Sector tile="LibraryFloor" points="39,20.875 36,20.875 36,20.25 39,20.25" ceilingHeight="5" floorHeight="0.5"/>
      <Sector tile="LibraryFloor" points="1,20.25 4,20.25 4,20.875 1,20.875" ceilingHeight="5" floorHeight="0.5"/>
      <Sector tile="LibraryFloor" points="39,7.75 36,7.75 36,7.125 39,7.125" ceilingHeight="5" floorHeight="0.5"/>
      <Sector tile="LibraryFloor" points="1,7.75 4,7.75 4,9 1,9" ceilingHeight="2.5" floorHeight="0.25"/>
      <Sector tile="LibraryFloor" points="39,20.25 36,20.25 36,19 39,19" ceilingHeight="2.5" floorHeight="0.25"/>
      <Sector tile="LibraryFloor" points="1,19 4,19 4,20.25 1,20.25" ceilingHeight="2.5" floorHeight="0.25"/>
      <Sector tile="LibraryFloor" points="39,9 36,9 36,7.75 39,7.75" ceilingHeight="2.5" floorHeight="0.25"/>
      <Sector tile="Panelling" points="10,3.5 11,3.5 11,4 10,4"/>
      <Sector tile="Panelling" points="30,24.5 29,24.5 29,24 30,24"/>
      <Sector tile="Panelling" points="15,3.5 16,3.5 16,4 15,4"/>
      <Sector tile="Panelling" points="25,24.5 24,24.5 24,24 25,24"/>
      <Sector tile="Panelling" points="24,3.5 25,3.5 25,4 24,4"/>
      <Sector tile="Panelling" points="16,24.5 15,24.5 15,24 16,24"/>
      <Sector tile="Panelling" points="29,3.5 30,3.5 30,4 29,4"/>
      <Sector tile="Panelling" points="11,24.5 10,24.5 10,24 11,24"/>
    </Sectors>
    <Volumes>
      <!-- Bookcases -->
      <Volume from="9,6,0" to="9.5,11,2" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="30.5,17,0" to="31,22,2" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="12.5,6,0" to="13,11,3" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="27,17,0" to="27.5,22,3" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="16,6,0" to="16.5,9,2" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="23.5,19,0" to="24,22,2" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="23.5,6,0" to="24,9,2" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="16,19,0" to="16.5,22,2" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="27,6,0" to="27.5,11,3" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="12.5,17,0" to="13,22,3" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="30.5,6,0" to="31,11,2" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="9,17,0" to="9.5,22,2" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="12.5,8,0" to="13,9,1.25" isHollow="true"/>
      <Volume from="27,19,0" to="27.5,20,1.25" isHollow="true"/>
      <Volume from="27,8,0" to="27.5,9,1.25" isHollow="true"/>
      <Volume from="12.5,19,0" to="13,20,1.25" isHollow="true"/>
      <!-- An arch of shelves over each end of the carpet -->
      <Volume from="12.5,11,2" to="13,17,3" material="Wood" wallTexture="textures/shelves.png"/>
      <Volume from="27,11,2" to="27.5,17,3" material="Wood" wallTexture="textures/shelves.png"/>
      <!-- Boarded doorways, and rails -->
      <Volume from="5.5,9,0" to="5.75,11,2.5" material="Wood"/>
      <Volume from="34.25,17,0" to="34.5,19,2.5" material="Wood"/>
      <Volume from="5.5,17,0" to="5.75,19,2.5" material="Wood"/>
      <Volume from="34.25,9,0" to="34.5,11,2.5" material="Wood"/>
      <Volume from="6,3.75,2" to="10,4,2.5" material="Wood"/>
      <Volume from="30,24,2" to="34,24.25,2.5" material="Wood"/>
      <Volume from="11,3.75,2" to="15,4,2.5" material="Wood"/>
      <Volume from="25,24,2" to="29,24.25,2.5" material="Wood"/>
      <Volume from="25,3.75,2" to="29,4,2.5" material="Wood"/>
      <Volume from="11,24,2" to="15,24.25,2.5" material="Wood"/>
      <Volume from="30,3.75,2" to="34,4,2.5" material="Wood"/>
      <Volume from="6,24,2" to="10,24.25,2.5" material="Wood"/>
    </Volumes>
    <SpawnInfos>
      <SpawnInfo actor="SpawnPoint" position="2,2.5,2" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="38,25.5,2" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="2,25.5,2" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="38,2.5,2" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="2.5,11,0" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="37.5,17,0" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="2.5,17,0" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="37.5,11,0" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="7.5,2.2,0" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="32.5,25.8,0" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="32.5,2.2,0" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="7.5,25.8,0" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="11,7,0" orientation="90,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="29,21,0" orientation="270,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="29,7,0" orientation="90,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="11,21,0" orientation="270,0,0"/>
      <SpawnInfo actor="LancePickup" position="20,14,2"/>
      <SpawnInfo actor="MortarPickup" position="20,2.2,0"/>
      <SpawnInfo actor="MortarPickup" position="20,25.8,0"/>
      <SpawnInfo actor="VeilPickup" position="20,14,-0.25"/>
      <SpawnInfo actor="ScattergunPickup" position="4,14,0"/>
      <SpawnInfo actor="ScattergunPickup" position="36,14,0"/>
      <SpawnInfo actor="ScattergunPickup" position="14.5,7.5,0"/>
      <SpawnInfo actor="ScattergunPickup" position="25.5,20.5,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="25.5,7.5,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="14.5,20.5,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="8,2.2,2"/>
      <SpawnInfo actor="ArcCasterPickup" position="32,25.8,2"/>
      <SpawnInfo actor="ScattergunPickup" position="32,2.2,2"/>
      <SpawnInfo actor="ScattergunPickup" position="8,25.8,2"/>
      <SpawnInfo actor="Cuirass" position="20,2.2,2"/>
      <SpawnInfo actor="Cuirass" position="20,25.8,2"/>
      <SpawnInfo actor="Helm" position="12.5,2.2,0"/>
      <SpawnInfo actor="Helm" position="27.5,25.8,0"/>
      <SpawnInfo actor="HealthFlask" position="27.5,2.2,0"/>
      <SpawnInfo actor="HealthFlask" position="12.5,25.8,0"/>
      <SpawnInfo actor="HealthFlask" position="7.5,7,0"/>
      <SpawnInfo actor="HealthFlask" position="32.5,21,0"/>
      <SpawnInfo actor="HealthFlask" position="32.5,7,0"/>
      <SpawnInfo actor="HealthFlask" position="7.5,21,0"/>
      <SpawnInfo actor="HealthVial" position="13,2.2,2"/>
      <SpawnInfo actor="HealthVial" position="27,25.8,2"/>
      <SpawnInfo actor="HealthVial" position="14,2.2,2"/>
      <SpawnInfo actor="HealthVial" position="26,25.8,2"/>
      <SpawnInfo actor="HealthVial" position="26,2.2,2"/>
      <SpawnInfo actor="HealthVial" position="14,25.8,2"/>
      <SpawnInfo actor="HealthVial" position="27,2.2,2"/>
      <SpawnInfo actor="HealthVial" position="13,25.8,2"/>
      <SpawnInfo actor="ShellBelt" position="10,14,0"/>
      <SpawnInfo actor="ShellBelt" position="30,14,0"/>
      <SpawnInfo actor="ChargeJar" position="20,7,2"/>
      <SpawnInfo actor="ChargeJar" position="20,21,2"/>
      <SpawnInfo actor="BombRack" position="17,2.2,0"/>
      <SpawnInfo actor="BombRack" position="23,25.8,0"/>
      <SpawnInfo actor="BulletBox" position="20,7,0"/>
      <SpawnInfo actor="BulletBox" position="20,21,0"/>
      <SpawnInfo actor="Chandelier" position="10,14,0"/>
      <SpawnInfo actor="Chandelier" position="30,14,0"/>
      <SpawnInfo actor="Chandelier" position="16,14,0"/>
      <SpawnInfo actor="Chandelier" position="24,14,0"/>
      <SpawnInfo actor="Chandelier" position="11,6,0"/>
      <SpawnInfo actor="Chandelier" position="29,22,0"/>
      <SpawnInfo actor="Chandelier" position="17.5,6,0"/>
      <SpawnInfo actor="Chandelier" position="22.5,22,0"/>
      <SpawnInfo actor="Chandelier" position="22.5,6,0"/>
      <SpawnInfo actor="Chandelier" position="17.5,22,0"/>
      <SpawnInfo actor="Chandelier" position="29,6,0"/>
      <SpawnInfo actor="Chandelier" position="11,22,0"/>
      <SpawnInfo actor="Chandelier" position="2.5,5,1.5"/>
      <SpawnInfo actor="Chandelier" position="37.5,23,1.5"/>
      <SpawnInfo actor="Chandelier" position="2.5,23,1.5"/>
      <SpawnInfo actor="Chandelier" position="37.5,5,1.5"/>
      <SpawnInfo actor="Candelabrum" position="1.5,12,0"/>
      <SpawnInfo actor="Candelabrum" position="38.5,16,0"/>
      <SpawnInfo actor="Candelabrum" position="1.5,16,0"/>
      <SpawnInfo actor="Candelabrum" position="38.5,12,0"/>
      <SpawnInfo actor="Candelabrum" position="10.5,1.4,0"/>
      <SpawnInfo actor="Candelabrum" position="29.5,26.6,0"/>
      <SpawnInfo actor="Candelabrum" position="18,1.4,0"/>
      <SpawnInfo actor="Candelabrum" position="22,26.6,0"/>
      <SpawnInfo actor="Candelabrum" position="22,1.4,0"/>
      <SpawnInfo actor="Candelabrum" position="18,26.6,0"/>
      <SpawnInfo actor="Candelabrum" position="29.5,1.4,0"/>
      <SpawnInfo actor="Candelabrum" position="10.5,26.6,0"/>
      <SpawnInfo actor="Candelabrum" position="10.5,1.4,2"/>
      <SpawnInfo actor="Candelabrum" position="29.5,26.6,2"/>
      <SpawnInfo actor="Candelabrum" position="18,1.4,2"/>
      <SpawnInfo actor="Candelabrum" position="22,26.6,2"/>
      <SpawnInfo actor="Candelabrum" position="22,1.4,2"/>
      <SpawnInfo actor="Candelabrum" position="18,26.6,2"/>
      <SpawnInfo actor="Candelabrum" position="29.5,1.4,2"/>
      <SpawnInfo actor="Candelabrum" position="10.5,26.6,2"/>
      <SpawnInfo actor="Candelabrum" position="6.6,12.2,0"/>
      <SpawnInfo actor="Candelabrum" position="33.4,15.8,0"/>
      <SpawnInfo actor="Candelabrum" position="6.6,15.8,0"/>
      <SpawnInfo actor="Candelabrum" position="33.4,12.2,0"/>
      <SpawnInfo actor="GhostLamp" position="18.4,11.2,-0.25"/>
      <SpawnInfo actor="GhostLamp" position="21.6,16.8,-0.25"/>
      <SpawnInfo actor="GhostLamp" position="21.6,11.2,-0.25"/>
      <SpawnInfo actor="GhostLamp" position="18.4,16.8,-0.25"/>
      <SpawnInfo actor="Orrery" position="1.7,14,0"/>
      <SpawnInfo actor="Orrery" position="38.3,14,0"/>
      <SpawnInfo actor="Desk" position="15,11.5,0"/>
      <SpawnInfo actor="Desk" position="25,16.5,0"/>
      <SpawnInfo actor="Lectern" position="15,16.5,0"/>
      <SpawnInfo actor="Lectern" position="25,11.5,0"/>
      <SpawnInfo actor="BookPile" position="6.6,4.8,0"/>
      <SpawnInfo actor="BookPile" position="33.4,23.2,0"/>
      <SpawnInfo actor="BookPile" position="33.4,4.8,0"/>
      <SpawnInfo actor="BookPile" position="6.6,23.2,0"/>
      <SpawnInfo actor="SuitOfArmor" position="4.6,1.4,2"/>
      <SpawnInfo actor="SuitOfArmor" position="35.4,26.6,2"/>
      <SpawnInfo actor="SuitOfArmor" position="4.6,26.6,2"/>
      <SpawnInfo actor="SuitOfArmor" position="35.4,1.4,2"/>
    </SpawnInfos>
  </MapDefinition>

  <!-- An island in lava, ringed by a yard and two decks. The chimneys and gantries come down on whoever is below. -->
  <MapDefinition name="Smeltery" extends="UnderEmbers" title="The Smeltery" music="music/foundry.ogg"
                 ambientIntensity="0.34" sunIntensity="0.6">
    <Sectors>
      <Sector tile="Skyline" points="-2,-2 42,-2 42,38 -2,38" floorHeight="3.5" ceilingHeight="3.5" wallTexture="textures/firebrick.png"/>
      <Sector tile="Pipes" points="-1,11 1,11 1,25 -1,25"/>
      <Sector tile="Pipes" points="41,25 39,25 39,11 41,11"/>
      <Sector tile="Gearworks" points="14,-1 26,-1 26,1 14,1"/>
      <Sector tile="Gearworks" points="26,37 14,37 14,35 26,35"/>
      <Sector tile="LavaFall" points="-1,16 1,16 1,20 -1,20"/>
      <Sector tile="LavaFall" points="41,20 39,20 39,16 41,16"/>
      <Sector tile="Slag" points="10,1 30,1 39,10 39,26 30,35 10,35 1,26 1,10" isSky="true" ceilingHeight="7" floorHeight="0"/>
      <!-- The moat, its bridges and the island -->
      <Sector tile="IronFloor" points="16,9 24,9 29,14 29,22 24,27 16,27 11,22 11,14" isSky="true" ceilingHeight="7" floorHeight="0"/>
      <Sector tile="Lava" points="17,11 23,11 27,15 27,21 23,25 17,25 13,21 13,15" isSky="true" ceilingHeight="7" floorHeight="-0.25"/>
      <Sector tile="IronFloor" points="13,17 27,17 27,19 13,19" isSky="true" ceilingHeight="7" floorHeight="0"/>
      <Sector tile="IronFloor" points="19,11 21,11 21,25 19,25" isSky="true" ceilingHeight="7" floorHeight="0"/>
      <Sector tile="IronFloor" points="18,14 22,14 24,16 24,20 22,22 18,22 16,20 16,16" isSky="true" ceilingHeight="7" floorHeight="0"/>
      <Sector tile="IronFloor" points="19,16 21,16 22,17 22,19 21,20 19,20 18,19 18,17" isSky="true" ceilingHeight="7" floorHeight="0.25"/>
      <!-- A roofed deck at each end -->
      <Sector tile="IronFloor" points="1,13 6,13 6,23 1,23" floorHeight="1" ceilingHeight="3.25"/>
      <Sector tile="IronFloor" points="39,23 34,23 34,13 39,13" floorHeight="1" ceilingHeight="3.25"/>
      <Sector tile="IronFloor" points="1.5,10 5,10 5,11 1.5,11" isSky="true" ceilingHeight="7" floorHeight="0.25"/>
      <Sector tile="IronFloor" points="38.5,26 35,26 35,25 38.5,25" isSky="true" ceilingHeight="7" floorHeight="0.25"/>
      <Sector tile="IronFloor" points="1.5,25 5,25 5,26 1.5,26" isSky="true" ceilingHeight="7" floorHeight="0.25"/>
      <Sector tile="IronFloor" points="38.5,11 35,11 35,10 38.5,10" isSky="true" ceilingHeight="7" floorHeight="0.25"/>
      <Sector tile="IronFloor" points="1.5,11 5,11 5,12 1.5,12" isSky="true" ceilingHeight="7" floorHeight="0.5"/>
      <Sector tile="IronFloor" points="38.5,25 35,25 35,24 38.5,24" isSky="true" ceilingHeight="7" floorHeight="0.5"/>
      <Sector tile="IronFloor" points="1.5,24 5,24 5,25 1.5,25" isSky="true" ceilingHeight="7" floorHeight="0.5"/>
      <Sector tile="IronFloor" points="38.5,12 35,12 35,11 38.5,11" isSky="true" ceilingHeight="7" floorHeight="0.5"/>
      <Sector tile="IronFloor" points="1.5,12 5,12 5,13 1.5,13" isSky="true" ceilingHeight="7" floorHeight="0.75"/>
      <Sector tile="IronFloor" points="38.5,24 35,24 35,23 38.5,23" isSky="true" ceilingHeight="7" floorHeight="0.75"/>
      <Sector tile="IronFloor" points="1.5,23 5,23 5,24 1.5,24" isSky="true" ceilingHeight="7" floorHeight="0.75"/>
      <Sector tile="IronFloor" points="38.5,13 35,13 35,12 38.5,12" isSky="true" ceilingHeight="7" floorHeight="0.75"/>
      <Sector tile="IronWall" points="5.25,13 6,13 6,14 5.25,14"/>
      <Sector tile="IronWall" points="34.75,23 34,23 34,22 34.75,22"/>
      <Sector tile="IronWall" points="5.25,22 6,22 6,23 5.25,23"/>
      <Sector tile="IronWall" points="34.75,14 34,14 34,13 34.75,13"/>
      <!-- The furnace houses -->
      <Sector tile="IronFloor" points="14,1 26,1 26,5 14,5" floorHeight="0" ceilingHeight="2.25"/>
      <Sector tile="IronFloor" points="26,35 14,35 14,31 26,31" floorHeight="0" ceilingHeight="2.25"/>
      <Sector tile="Furnace" points="18,4 22,4 22,6 18,6" floorHeight="2.25" ceilingHeight="2.25"/>
      <Sector tile="Furnace" points="22,32 18,32 18,30 22,30" floorHeight="2.25" ceilingHeight="2.25"/>
      <Sector tile="ChainWall" points="14,4 15,4 15,5 14,5"/>
      <Sector tile="ChainWall" points="26,32 25,32 25,31 26,31"/>
      <Sector tile="ChainWall" points="25,4 26,4 26,5 25,5"/>
      <Sector tile="ChainWall" points="15,32 14,32 14,31 15,31"/>
    </Sectors>
    <Volumes>
      <!-- Chimneys, with a way through the foot -->
      <Volume from="9,7,0" to="11,9,3"/>
      <Volume from="29,27,0" to="31,29,3"/>
      <Volume from="9.25,7.25,3" to="10.75,8.75,5"/>
      <Volume from="29.25,27.25,3" to="30.75,28.75,5"/>
      <Volume from="9.5,7.5,0" to="10.5,8.5,5" isHollow="true"/>
      <Volume from="29.5,27.5,0" to="30.5,28.5,5" isHollow="true"/>
      <Volume from="9.5,7,0" to="10.5,9,1.25" isHollow="true"/>
      <Volume from="29.5,27,0" to="30.5,29,1.25" isHollow="true"/>
      <Volume from="29,7,0" to="31,9,3"/>
      <Volume from="9,27,0" to="11,29,3"/>
      <Volume from="29.25,7.25,3" to="30.75,8.75,5"/>
      <Volume from="9.25,27.25,3" to="10.75,28.75,5"/>
      <Volume from="29.5,7.5,0" to="30.5,8.5,5" isHollow="true"/>
      <Volume from="9.5,27.5,0" to="10.5,28.5,5" isHollow="true"/>
      <Volume from="29.5,7,0" to="30.5,9,1.25" isHollow="true"/>
      <Volume from="9.5,27,0" to="10.5,29,1.25" isHollow="true"/>
      <!-- Gantries over the bridges -->
      <Volume from="11.5,16,0" to="12,16.5,2.25" material="Wood"/>
      <Volume from="28,19.5,0" to="28.5,20,2.25" material="Wood"/>
      <Volume from="11.5,19.5,0" to="12,20,2.25" material="Wood"/>
      <Volume from="28,16,0" to="28.5,16.5,2.25" material="Wood"/>
      <Volume from="11.25,15.5,2.25" to="12.25,20.5,2.75" material="Iron"/>
      <Volume from="27.75,15.5,2.25" to="28.75,20.5,2.75" material="Iron"/>
      <Volume from="18,9.5,0" to="18.5,10,2.25" material="Wood"/>
      <Volume from="21.5,26,0" to="22,26.5,2.25" material="Wood"/>
      <Volume from="21.5,9.5,0" to="22,10,2.25" material="Wood"/>
      <Volume from="18,26,0" to="18.5,26.5,2.25" material="Wood"/>
      <Volume from="17.5,9.25,2.25" to="22.5,10.25,2.75" material="Iron"/>
      <Volume from="17.5,25.75,2.25" to="22.5,26.75,2.75" material="Iron"/>
      <!-- Baffles, and the shields of the island and the decks -->
      <Volume from="17,15,0" to="18.5,15.375,1.5" material="Iron"/>
      <Volume from="21.5,20.625,0" to="23,21,1.5" material="Iron"/>
      <Volume from="21.5,15,0" to="23,15.375,1.5" material="Iron"/>
      <Volume from="17,20.625,0" to="18.5,21,1.5" material="Iron"/>
      <Volume from="17,15,0" to="17.375,16.5,1.5" material="Iron"/>
      <Volume from="22.625,19.5,0" to="23,21,1.5" material="Iron"/>
      <Volume from="22.625,15,0" to="23,16.5,1.5" material="Iron"/>
      <Volume from="17,19.5,0" to="17.375,21,1.5" material="Iron"/>
      <Volume from="5.625,14,1" to="6,17,1.5" material="Iron"/>
      <Volume from="34,19,1" to="34.375,22,1.5" material="Iron"/>
      <Volume from="5.625,19,1" to="6,22,1.5" material="Iron"/>
      <Volume from="34,14,1" to="34.375,17,1.5" material="Iron"/>
      <Volume from="15,4.5,0" to="18,4.875,2.25"/>
      <Volume from="22,31.125,0" to="25,31.5,2.25"/>
      <Volume from="7.5,12,0" to="10.5,12.5,1.5"/>
      <Volume from="29.5,23.5,0" to="32.5,24,1.5"/>
      <Volume from="29.5,12,0" to="32.5,12.5,1.5"/>
      <Volume from="7.5,23.5,0" to="10.5,24,1.5"/>
      <Volume from="13,7,0" to="13.5,10,1.25"/>
      <Volume from="26.5,26,0" to="27,29,1.25"/>
      <Volume from="26.5,7,0" to="27,10,1.25"/>
      <Volume from="13,26,0" to="13.5,29,1.25"/>
    </Volumes>
    <SpawnInfos>
      <SpawnInfo actor="SpawnPoint" position="2.5,14.5,1" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="37.5,21.5,1" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="2.5,21.5,1" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="37.5,14.5,1" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="16,2.5,0" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="24,33.5,0" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="24,2.5,0" orientation="180,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="16,33.5,0" orientation="0,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="9.5,4.5,0" orientation="20,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="30.5,31.5,0" orientation="200,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="30.5,4.5,0" orientation="160,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="9.5,31.5,0" orientation="340,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="5.5,8,0" orientation="60,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="34.5,28,0" orientation="240,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="34.5,8,0" orientation="120,0,0"/>
      <SpawnInfo actor="SpawnPoint" position="5.5,28,0" orientation="300,0,0"/>
      <SpawnInfo actor="MortarPickup" position="20,18,0.25"/>
      <SpawnInfo actor="LancePickup" position="3.5,18,1"/>
      <SpawnInfo actor="LancePickup" position="36.5,18,1"/>
      <SpawnInfo actor="ScattergunPickup" position="12,4,0"/>
      <SpawnInfo actor="ScattergunPickup" position="28,32,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="28,4,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="12,32,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="7,10.5,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="33,25.5,0"/>
      <SpawnInfo actor="ScattergunPickup" position="33,10.5,0"/>
      <SpawnInfo actor="ScattergunPickup" position="7,25.5,0"/>
      <SpawnInfo actor="Cuirass" position="20,2.5,0"/>
      <SpawnInfo actor="Cuirass" position="20,33.5,0"/>
      <SpawnInfo actor="Helm" position="10,8,0"/>
      <SpawnInfo actor="Helm" position="30,28,0"/>
      <SpawnInfo actor="Helm" position="30,8,0"/>
      <SpawnInfo actor="Helm" position="10,28,0"/>
      <SpawnInfo actor="SalamanderPickup" position="9,18,0"/>
      <SpawnInfo actor="SalamanderPickup" position="31,18,0"/>
      <SpawnInfo actor="HealthFlask" position="8,14.5,0"/>
      <SpawnInfo actor="HealthFlask" position="32,21.5,0"/>
      <SpawnInfo actor="HealthFlask" position="8,21.5,0"/>
      <SpawnInfo actor="HealthFlask" position="32,14.5,0"/>
      <SpawnInfo actor="HealthFlask" position="20,7.5,0"/>
      <SpawnInfo actor="HealthFlask" position="20,28.5,0"/>
      <SpawnInfo actor="HealthVial" position="15.5,8,0"/>
      <SpawnInfo actor="HealthVial" position="24.5,28,0"/>
      <SpawnInfo actor="HealthVial" position="24.5,8,0"/>
      <SpawnInfo actor="HealthVial" position="15.5,28,0"/>
      <SpawnInfo actor="BombRack" position="18.2,16.2,0"/>
      <SpawnInfo actor="BombRack" position="21.8,19.8,0"/>
      <SpawnInfo actor="BombRack" position="21.8,16.2,0"/>
      <SpawnInfo actor="BombRack" position="18.2,19.8,0"/>
      <SpawnInfo actor="ShellBelt" position="12,11,0"/>
      <SpawnInfo actor="ShellBelt" position="28,25,0"/>
      <SpawnInfo actor="ChargeJar" position="28,11,0"/>
      <SpawnInfo actor="ChargeJar" position="12,25,0"/>
      <SpawnInfo actor="BulletBox" position="2.5,16,1"/>
      <SpawnInfo actor="BulletBox" position="37.5,20,1"/>
      <SpawnInfo actor="FireGlow" position="15.5,14.5,-0.25"/>
      <SpawnInfo actor="FireGlow" position="24.5,21.5,-0.25"/>
      <SpawnInfo actor="FireGlow" position="24.5,14.5,-0.25"/>
      <SpawnInfo actor="FireGlow" position="15.5,21.5,-0.25"/>
      <SpawnInfo actor="FireGlow" position="20,6.6,0"/>
      <SpawnInfo actor="FireGlow" position="20,29.4,0"/>
      <SpawnInfo actor="FireGlow" position="1.6,18,1"/>
      <SpawnInfo actor="FireGlow" position="38.4,18,1"/>
      <SpawnInfo actor="Lantern" position="16.5,2.5,0"/>
      <SpawnInfo actor="Lantern" position="23.5,33.5,0"/>
      <SpawnInfo actor="Lantern" position="23.5,2.5,0"/>
      <SpawnInfo actor="Lantern" position="16.5,33.5,0"/>
      <SpawnInfo actor="Lantern" position="4,14.5,1"/>
      <SpawnInfo actor="Lantern" position="36,21.5,1"/>
      <SpawnInfo actor="Lantern" position="4,21.5,1"/>
      <SpawnInfo actor="Lantern" position="36,14.5,1"/>
      <SpawnInfo actor="Brazier" position="12,1.7,0"/>
      <SpawnInfo actor="Brazier" position="28,34.3,0"/>
      <SpawnInfo actor="Brazier" position="28,1.7,0"/>
      <SpawnInfo actor="Brazier" position="12,34.3,0"/>
      <SpawnInfo actor="Brazier" position="6.5,12.9,0"/>
      <SpawnInfo actor="Brazier" position="33.5,23.1,0"/>
      <SpawnInfo actor="Brazier" position="6.5,23.1,0"/>
      <SpawnInfo actor="Brazier" position="33.5,12.9,0"/>
      <SpawnInfo actor="Brazier" position="7.5,4.5,0"/>
      <SpawnInfo actor="Brazier" position="32.5,31.5,0"/>
      <SpawnInfo actor="Brazier" position="32.5,4.5,0"/>
      <SpawnInfo actor="Brazier" position="7.5,31.5,0"/>
      <SpawnInfo actor="Anvil" position="17,6.5,0"/>
      <SpawnInfo actor="Anvil" position="23,29.5,0"/>
      <SpawnInfo actor="Crucible" position="23.2,6.6,0"/>
      <SpawnInfo actor="Crucible" position="16.8,29.4,0"/>
      <SpawnInfo actor="Ingots" position="14.6,1.6,0"/>
      <SpawnInfo actor="Ingots" position="25.4,34.4,0"/>
      <SpawnInfo actor="Crates" position="25.3,1.7,0"/>
      <SpawnInfo actor="Crates" position="14.7,34.3,0"/>
      <SpawnInfo actor="ChainHook" position="20,1.6,0"/>
      <SpawnInfo actor="ChainHook" position="20,34.4,0"/>
      <SpawnInfo actor="PowderKeg" position="11.5,9.4,0"/>
      <SpawnInfo actor="PowderKeg" position="28.5,26.6,0"/>
      <SpawnInfo actor="PowderKeg" position="28.5,9.4,0"/>
      <SpawnInfo actor="PowderKeg" position="11.5,26.6,0"/>
    </SpawnInfos>
  </MapDefinition>
</Definitions>
