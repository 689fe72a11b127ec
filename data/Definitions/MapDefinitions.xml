<Definitions>
  <!-- Each sky, with the light that it gives. -->
  <MapDefinition name="UnderTheMoon" isTemplate="true" skyTexture="textures/night_sky.png"
                 ambientColor="170,190,255" ambientIntensity="0.2" lightFalloff="false"
                 sunColor="160,195,255" sunIntensity="0.5" sunDirection="0.5,-1,-1" sunShinesIndoors="false"/>
  <MapDefinition name="UnderEmbers" extends="UnderTheMoon" isTemplate="true" skyTexture="textures/ember_sky.png"
                 ambientColor="255,180,160" sunColor="255,120,80"/>
  <MapDefinition name="UnderTheStorm" extends="UnderTheMoon" isTemplate="true"
                 skyTexture="textures/storm_sky.png" ambientColor="170,225,220" sunColor="170,230,220"/>

  <ActionDefinition name="RuneTeleport" extends="Teleport">
    <Teleport effect="TeleportFlash"/>
  </ActionDefinition>

  <ActionDefinition name="LibraryMusic" music="music/library.ogg"/>
  <ActionDefinition name="RampartsMusic" music="music/ramparts.ogg"/>
  <ActionDefinition name="FoundryMusic" music="music/foundry.ogg"/>
  <ActionDefinition name="ArchivistMusic" music="music/archivist.ogg"/>

  <!-- The way: nave, ossuary, cistern (sun key), library (moon key), graveyard, rampart, foundry (skull key),
       bastion. Textures line up with the world, so one that is two tiles wide starts on an even coordinate. -->
  <MapDefinition name="Crypt" extends="UnderTheMoon" title="The Crypt" music="music/crypt.ogg">
    <Sectors>
      <!-- The rock from which the rooms are cut -->
      <Sector tile="NicheWall" points="0,0 57,0 57,21 0,21"/>
      <Sector tile="MossyWall" points="0,21 21,21 21,45 0,45"/>
      <Sector tile="CryptWall" points="18,10 21,10 21,27 18,27"/>
      <Sector tile="ArcadeWall" points="21,8 37,8 37,36 21,36"/>
      <!-- The Warden's tomb: no enemy faces it -->
      <Sector tile="TombFloor" points="25,1 33,1 33,6 25,6"/>
      <Sector tile="Sarcophagus" points="25,1 26,1 26,3 25,3"/>
      <Sector tile="Sarcophagus" points="32,1 33,1 33,2 32,2"/>
      <Sector tile="Nave" points="26,6 32,6 32,8 26,8" floorHeight="1"
              floorTexture="textures/flagstones.png"/>
      <Sector tile="Pillar" points="25,6 26,6 26,8 25,8"/>
      <Sector tile="Pillar" points="32,6 33,6 33,8 32,8"/>
      <Sector tile="Nave" points="26,8 32,8 32,9 26,9" floorHeight="0.75" floorTexture="textures/slab.png"/>
      <Sector tile="Nave" points="26,9 32,9 32,10 26,10" floorHeight="0.5" floorTexture="textures/slab.png"/>
      <Sector tile="Nave" points="26,10 32,10 32,11 26,11" floorHeight="0.25"
              floorTexture="textures/slab.png"/>
      <Sector tile="Doorway" points="33,3 38,3 38,5 33,5" floorHeight="1" ceilingHeight="3"/>
      <Sector tile="DoorTrack" points="34,2.75 34.25,2.75 34.25,5.25 34,5.25"/>
      <Sector tile="SunDoor" points="34,3 34.25,3 34.25,5 34,5" floorHeight="1" ceilingHeight="1">
        <Trigger on="use" action="OpenDoor" key="SunKey"/>
        <Trigger on="cross" action="LibraryMusic"/>
      </Sector>
      <!-- The nave -->
      <Sector tile="Aisle" points="22,10 26,10 26,31 22,31"/>
      <Sector tile="Aisle" points="32,10 36,10 36,31 32,31"/>
      <Sector tile="Nave" points="26,11 32,11 32,30 26,30"/>
      <Sector tile="Carpet" points="28,11 30,11 30,30 28,30"/>
      <Sector tile="Pillar" points="25,10 26,10 26,11 25,11"/>
      <Sector tile="Pillar" points="32,10 33,10 33,11 32,11"/>
      <Sector tile="Pillar" points="25,14 26,14 26,15 25,15"/>
      <Sector tile="Pillar" points="32,14 33,14 33,15 32,15"/>
      <Sector tile="Pillar" points="25,18 26,18 26,19 25,19"/>
      <Sector tile="Pillar" points="32,18 33,18 33,19 32,19"/>
      <Sector tile="Pillar" points="25,22 26,22 26,23 25,23"/>
      <Sector tile="Pillar" points="32,22 33,22 33,23 32,23"/>
      <Sector tile="Pillar" points="25,26 26,26 26,27 25,27"/>
      <Sector tile="Pillar" points="32,26 33,26 33,27 32,27"/>
      <Sector tile="Pillar" points="25,30 26,30 26,31 25,31"/>
      <Sector tile="Pillar" points="32,30 33,30 33,31 32,31"/>
      <Sector tile="Window" points="26,32 32,32 32,35 26,35"/>
      <Sector tile="Apse" points="26,30 32,30 32,32 31,32 31,34 27,34 27,32 26,32"/>
      <Sector tile="Apse" points="28,32 30,32 30,34 28,34" floorHeight="0.5" wallTexture="textures/tomb.png"/>
      <Sector tile="Tapestry" points="21,18 22,18 22,22 21,22"/>
      <Sector tile="Tapestry" points="36,19 37,19 37,23 36,23"/>
      <!-- The ossuary -->
      <Sector tile="Doorway" points="21,12 22,12 22,14 21,14"/>
      <Sector tile="DoorTrack" points="21.25,11.75 21.5,11.75 21.5,14.25 21.25,14.25"/>
      <Sector tile="Door" points="21.25,12 21.5,12 21.5,14 21.25,14"/>
      <Sector tile="Stair" points="18,12 19,12 19,14 18,14" floorHeight="-0.75" ceilingHeight="1.25"/>
      <Sector tile="Stair" points="19,12 20,12 20,14 19,14" floorHeight="-0.5" ceilingHeight="1.5"/>
      <Sector tile="Stair" points="20,12 21,12 21,14 20,14" floorHeight="-0.25" ceilingHeight="1.75"/>
      <Sector tile="BoneWall" points="4,4 15,4 15,17 4,17"/>
      <Sector tile="Catacomb"
              points="3,2 16,2 17,3 17,5 19,5 19,8 17,8 17,12 18,12 18,14 17,14 17,19 16,20 3,20 2,19 2,16 1,16 1,14 2,14 2,3">
        <Hole points="4,4 15,4 15,18 4,18"/>
      </Sector>
      <Sector tile="Charnel" points="7,6 12,6 14,8 14,13 12,15 7,15 5,13 5,8"/>
      <Sector tile="Catacomb" points="8,4 11,4 11,6 8,6"/>
      <Sector tile="Catacomb" points="8,15 11,15 11,18 8,18"/>
      <Sector tile="Catacomb" points="14,10 15,10 15,12 14,12"/>
      <Sector tile="Catacomb" points="4,9 5,9 5,11 4,11"/>
      <Sector tile="Catacomb" points="2,20 4,20 4,23 2,23"/>
      <Sector tile="Catacomb" points="14,20 16,20 16,23 14,23"/>
      <Sector tile="BoneWall" points="6.94,9.5 7.56,9.5 8,9.94 8,10.56 7.56,11 6.94,11 6.5,10.56 6.5,9.94"/>
      <Sector tile="Sarcophagus" points="9.5,10 11.5,10 11.5,11 9.5,11" floorHeight="-0.75"
              ceilingHeight="2"/>
      <!-- The cistern: its lever lowers the sun key, and opens a short way back -->
      <Sector tile="Walkway" points="2,23 18,23 18,35 2,35"/>
      <Sector tile="Water" points="5,25 15,25 16,26 16,32 15,33 5,33 4,32 4,26"/>
      <Sector tile="Water" points="8.75,26 11.25,26 13,27.75 13,30.25 11.25,32 8.75,32 7,30.25 7,27.75"
              isSky="true" ceilingHeight="5" light="2"/>
      <Sector tile="Pillar" points="5,26 6,26 6,27 5,27"/>
      <Sector tile="Pillar" points="5,31 6,31 6,32 5,32"/>
      <Sector tile="Pillar" points="14,26 15,26 15,27 14,27"/>
      <Sector tile="Pillar" points="14,31 15,31 15,32 14,32"/>
      <Sector tile="Grave" points="9.5,28.5 10.5,28.5 10.5,29.5 9.5,29.5" floorHeight="-0.25"
              ceilingHeight="5" light="2" tag="KeyPlinth"/>
      <Sector tile="Lever" points="1.75,29 2,29 2,30 1.75,30" floorHeight="0" ceilingHeight="0"
              upperTexture="textures/mossy_ashlar.png">
        <Trigger on="use" action="LowerFloor" target="KeyPlinth"/>
        <Trigger on="use" action="OpenDoor" target="CisternGate"/>
      </Sector>
      <Sector tile="Stair" points="18,24 19,24 19,26 18,26" floorHeight="-0.75" ceilingHeight="1.25"/>
      <Sector tile="Stair" points="19,24 20,24 20,26 19,26" floorHeight="-0.5" ceilingHeight="1.5"/>
      <Sector tile="Stair" points="20,24 21,24 21,26 20,26" floorHeight="-0.25" ceilingHeight="1.75"/>
      <Sector tile="Doorway" points="21,24 22,24 22,26 21,26"/>
      <Sector tile="DoorTrack" points="21.25,23.75 21.5,23.75 21.5,26.25 21.25,26.25"/>
      <Sector tile="Shutter" points="21.25,24 21.5,24 21.5,26 21.25,26" tag="CisternGate"/>
      <!-- A secret: the cracked wall hides a cell -->
      <Sector tile="Doorway" points="4,35 6,35 6,37 4,37" floorHeight="-1" ceilingHeight="1"
              upperTexture="textures/mossy_ashlar.png"/>
      <Sector tile="SecretDoor" points="4,35.0625 6,35.0625 6,35.3125 4,35.3125" floorHeight="-1"
              ceilingHeight="-1"/>
      <Sector tile="Catacomb" points="3,37 8,37 9,38 9,40 8,41 3,41 2,40 2,38" isSecret="true"/>
      <Sector tile="Sarcophagus" points="6,38.5 8,38.5 8,39.5 6,39.5" floorHeight="-0.75" ceilingHeight="1"/>
      <!-- The hall of tombs -->
      <Sector tile="TombFloor" points="39,1 54,1 55,2 55,9 54,10 39,10 38,9 38,2"/>
      <Sector tile="TombFloor" points="40,4.5 53,4.5 53,6.5 40,6.5" ceilingHeight="4"
              floorTexture="textures/chequer.png" upperTexture="textures/trim.png"/>
      <Sector tile="Sarcophagus" points="40,2 41,2 41,4 40,4"/>
      <Sector tile="Sarcophagus" points="40,7 41,7 41,9 40,9"/>
      <Sector tile="Sarcophagus" points="43,2 44,2 44,4 43,4"/>
      <Sector tile="Sarcophagus" points="43,7 44,7 44,9 43,9"/>
      <Sector tile="Sarcophagus" points="49,2 50,2 50,4 49,4"/>
      <Sector tile="Sarcophagus" points="49,7 50,7 50,9 49,9"/>
      <Sector tile="Sarcophagus" points="52,2 53,2 53,4 52,4"/>
      <Sector tile="Sarcophagus" points="52,7 53,7 53,9 52,9"/>
      <Sector tile="Pillar" points="46,3 47,3 47,4 46,4"/>
      <Sector tile="Pillar" points="46,7 47,7 47,8 46,8"/>
      <Sector tile="CryptWall" points="43,10.5 47,10.5 47,14 43,14"/>
      <Sector tile="Doorway" points="44,10 46,10 46,11 44,11" floorHeight="1" ceilingHeight="3"/>
      <Sector tile="Stair" points="44,11 46,11 46,12 44,12" floorHeight="0.75" ceilingHeight="2.75"/>
      <Sector tile="Stair" points="44,12 46,12 46,13 44,13" floorHeight="0.5" ceilingHeight="2.5"/>
      <Sector tile="Stair" points="44,13 46,13 46,14 44,14" floorHeight="0.25" ceilingHeight="2.25"/>
      <!-- The library: the moon key is on the gallery -->
      <Sector tile="Bookcase" points="37,13.5 44,13.5 44,35 37,35"/>
      <Sector tile="Bookcase" points="44,14 46,14 46,13.5 57,13.5 57,35 44,35"/>
      <Sector tile="ScrollRack" points="56,18 57,18 57,23 56,23"/>
      <Sector tile="ScrollRack" points="56,27 57,27 57,32 56,32"/>
      <Sector tile="Tapestry" points="37,19 38,19 38,23 37,23"/>
      <Sector tile="Tapestry" points="37,27 38,27 38,30 37,30"/>
      <Sector tile="LibraryFloor" points="38,14 56,14 56,34 38,34"/>
      <Sector tile="LibraryCarpet" points="44,14 46,14 46,31 44,31"/>
      <Sector tile="LibraryFloor" points="53,18 56,18 56,34 38,34 38,31 51,31 53,29"
              floorTexture="textures/parquet.png">
        <Slab bottom="1.75" top="2" topTexture="textures/parquet.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="LibraryFloor"
              points="53,18 53.125,18 53.125,29.0625 51.0625,31.125 38,31.125 38,31 51,31 53,29"
              floorTexture="textures/parquet.png">
        <Slab bottom="1.75" top="2" topTexture="textures/parquet.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
        <Slab bottom="2.375" top="2.4375" topTexture="textures/parquet.png"
              bottomTexture="textures/parquet.png" sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="LibraryFloor" points="44,31 46,31 46,31.125 44,31.125"
              floorTexture="textures/parquet.png">
        <Slab bottom="1.75" top="2" topTexture="textures/parquet.png" bottomTexture="textures/rafters.png"
              sideTexture="textures/panelling.png"/>
      </Sector>
      <Sector tile="Panelling" points="53,18 53.5,18 53.5,18.5 53,18.5"/>
      <Sector tile="Panelling" points="53,23 53.5,23 53.5,23.5 53,23.5"/>
      <Sector tile="Panelling" points="53,27.5 53.5,27.5 53.5,28 53,28"/>
      <Sector tile="Panelling" points="49.5,31 50,31 50,31.5 49.5,31.5"/>
      <Sector tile="Panelling" points="46,31 46.5,31 46.5,31.5 46,31.5"/>
      <Sector tile="Panelling" points="43.5,31 44,31 44,31.5 43.5,31.5"/>
      <Sector tile="Panelling" points="40,31 40.5,31 40.5,31.5 40,31.5"/>
      <Sector tile="Stack" points="40,19 43,19 43,20 40,20"/>
      <Sector tile="Stack" points="40,22 43,22 43,23 40,23"/>
      <Sector tile="Stack" points="40,27 43,27 43,28 40,28"/>
      <Sector tile="Stack" points="47,19 51,19 51,20 47,20"/>
      <Sector tile="Stack" points="47,27 50,27 50,28 47,28"/>
      <Sector tile="Panelling" points="54,14 56,14 56,16 54,16"/>
      <Sector tile="Lift" points="54,16 56,16 56,18 54,18" ceilingTexture="textures/coffers.png" light="1.6"/>
      <Sector tile="Doorway" points="36,24 38,24 38,26 36,26" upperTexture="textures/shelves.png"/>
      <Sector tile="DoorTrack" points="36.5,23.75 36.75,23.75 36.75,26.25 36.5,26.25"/>
      <Sector tile="SunDoor" points="36.5,24 36.75,24 36.75,26 36.5,26">
        <Trigger on="use" action="OpenDoor" key="SunKey"/>
        <Trigger on="cross" action="LibraryMusic"/>
      </Sector>
      <Sector tile="Doorway" points="36,16 38,16 38,18 36,18" upperTexture="textures/shelves.png"/>
      <!-- The study -->
      <Sector tile="Damask" points="57,19 67,19 67,31 57,31"/>
      <Sector tile="Bookcase" points="66,22 67,22 67,28 66,28"/>
      <Sector tile="ScrollRack" points="60,30 64,30 64,31 60,31"/>
      <Sector tile="Panelling" points="56,23 58,23 58,27 56,27"/>
      <Sector tile="Study" points="60,20 64,20 66,22 66,28 64,30 60,30 58,28 58,22"/>
      <Sector tile="Study" points="61,23 63,23 64,24 64,26 63,27 61,27 60,26 60,24" ceilingHeight="3"
              ceilingTexture="textures/coffers.png"/>
      <Sector tile="Apse" points="61.5,24 62.5,24 63,24.5 63,25.5 62.5,26 61.5,26 61,25.5 61,24.5"
              floorHeight="0.125" ceilingHeight="3" ceilingTexture="textures/coffers.png" light="1.4"/>
      <Sector tile="Panelling" points="59.5,22.5 60,22.5 60,23 59.5,23"/>
      <Sector tile="Panelling" points="59.5,27 60,27 60,27.5 59.5,27.5"/>
      <Sector tile="Panelling" points="64,22.5 64.5,22.5 64.5,23 64,23"/>
      <Sector tile="Panelling" points="64,27 64.5,27 64.5,27.5 64,27.5"/>
      <Sector tile="Doorway" points="56,24 58,24 58,26 56,26" upperTexture="textures/shelves.png"/>
      <Sector tile="DoorTrack" points="56.75,23.75 57,23.75 57,26.25 56.75,26.25"/>
      <Sector tile="Door" points="56.75,24 57,24 57,26 56.75,26"/>
      <!-- A secret: one bookcase holds scrolls -->
      <Sector tile="Panelling" points="44,34.0625 53,34.0625 53,36.75 44,36.75"/>
      <Sector tile="Study" points="50,34 52,34 52,34.5 50,34.5" ceilingHeight="1.75"
              upperTexture="textures/shelves.png"/>
      <Sector tile="SecretDoor" points="50,34.0625 52,34.0625 52,34.3125 50,34.3125"
              upperTexture="textures/scroll_racks.png"/>
      <Sector tile="Study" points="45,34.5 52,34.5 52,36.5 45,36.5" isSecret="true"/>
      <!-- The graveyard -->
      <Sector tile="Skyline" points="13,36 22,36 22,56 13,56" wallTexture="textures/ivy.png"/>
      <Sector tile="Skyline" points="36,54.5 53,54.5 53,56 36,56" floorHeight="4" ceilingHeight="4"
              wallTexture="textures/arrow_slits.png"/>
      <Sector tile="Window" points="22,35.5 36,35.5 36,36 22,36"/>
      <Sector tile="CurtainWall" points="15,35.5 22,35.5 22,36 15,36"/>
      <Sector tile="CurtainWall" points="36,35.5 44,35.5 44,36 36,36"/>
      <Sector tile="CurtainWall" points="43,36.75 55,36.75 55,38 43,38"/>
      <Sector tile="CurtainWall" points="43,36 44,36 44,38 43,38"/>
      <Sector tile="Terrace" points="14,36 15,36 15,54 22,54 22,55 14,55" floorHeight="3"
              wallTexture="textures/ivy.png"/>
      <Sector tile="Grass" points="15,36 43,36 43,38 46,38 46,54 15,54"/>
      <Sector tile="Tower" points="14,52 16,52 17,53 17,55 16,56 14,56 13,55 13,53"/>
      <Sector tile="Tower" points="22,54 36,54 36,60 22,60" wallTexture="textures/arrow_slits.png"/>
      <Sector tile="Path" points="15,36 43,36 43,38.5 15,38.5" floorTexture="textures/flagstones.png"
              light="1">
        <Slab bottom="2" top="3" bottomTexture="textures/rafters.png" sideTexture="textures/slates.png"
              topTexture="textures/slates.png"/>
      </Sector>
      <Sector tile="Grass" points="18,38 18.5,38 18.5,38.5 18,38.5" floorHeight="3"
              wallTexture="textures/pillar.png"/>
      <Sector tile="Grass" points="21,38 21.5,38 21.5,38.5 21,38.5" floorHeight="3"
              wallTexture="textures/pillar.png"/>
      <Sector tile="Grass" points="24.5,38 25,38 25,38.5 24.5,38.5" floorHeight="3"
              wallTexture="textures/pillar.png"/>
      <Sector tile="Grass" points="27,38 27.5,38 27.5,38.5 27,38.5" floorHeight="3"
              wallTexture="textures/pillar.png"/>
      <Sector tile="Grass" points="30.5,38 31,38 31,38.5 30.5,38.5" floorHeight="3"
              wallTexture="textures/pillar.png"/>
      <Sector tile="Grass" points="33,38 33.5,38 33.5,38.5 33,38.5" floorHeight="3"
              wallTexture="textures/pillar.png"/>
      <Sector tile="Grass" points="36.5,38 37,38 37,38.5 36.5,38.5" floorHeight="3"
              wallTexture="textures/pillar.png"/>
      <Sector tile="Grass" points="39.5,38 40,38 40,38.5 39.5,38.5" floorHeight="3"
              wallTexture="textures/pillar.png"/>
      <Sector tile="Path"
              points="22,38.5 24,38.5 24,41 34,41 34,38.5 36,38.5 36,41 43,41 43,43 33,43 33,47 31,49 27,49 25,47 25,43 22,43"/>
      <Sector tile="Pool" points="28,43 30,43 31,44 31,46 30,47 28,47 27,46 27,44"/>
      <Sector tile="Grave" points="17,45 18,45 18,47 17,47"/>
      <Sector tile="Grave" points="20,45 21,45 21,47 20,47"/>
      <Sector tile="Grave" points="17,50 18,50 18,52 17,52"/>
      <Sector tile="Grave" points="37,46 38,46 38,48 37,48"/>
      <Sector tile="Grave" points="40,46 41,46 41,48 40,48"/>
      <Sector tile="Grave" points="15,41.75 17.25,41.75 17.25,44.25 15,44.25" floorHeight="0.25"
              wallTexture="textures/trim.png"/>
      <Sector tile="Grave" points="15,42 17,42 17,44 15,44" floorHeight="2"
              wallTexture="textures/arcade.png"/>
      <Sector tile="Grave" points="15.25,42.25 16.75,42.25 16.75,43.75 15.25,43.75" floorHeight="2.5"
              wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="Grave" points="42,45.75 44.25,45.75 44.25,48.25 42,48.25" floorHeight="0.25"
              wallTexture="textures/trim.png"/>
      <Sector tile="Grave" points="42,46 44,46 44,48 42,48" floorHeight="2"
              wallTexture="textures/arcade.png"/>
      <Sector tile="Grave" points="42.25,46.25 43.75,46.25 43.75,47.75 42.25,47.75" floorHeight="2.5"
              wallTexture="textures/slates.png" floorTexture="textures/slates.png"/>
      <Sector tile="Doorway" points="22,31 24,31 24,36 22,36" upperTexture="textures/arcade.png"
              floorTexture="textures/flagstones.png" ceilingTexture="textures/vault.png"/>
      <Sector tile="DoorTrack" points="21.75,31.5 24.25,31.5 24.25,31.75 21.75,31.75"/>
      <Sector tile="MoonDoor" points="22,31.5 24,31.5 24,31.75 22,31.75">
        <Trigger on="use" action="OpenDoor" key="MoonKey"/>
        <Trigger on="cross" action="RampartsMusic"/>
      </Sector>
      <Sector tile="Doorway" points="34,31 36,31 36,36 34,36" upperTexture="textures/arcade.png"
              floorTexture="textures/flagstones.png" ceilingTexture="textures/vault.png"/>
      <Sector tile="DoorTrack" points="33.75,31.5 36.25,31.5 36.25,31.75 33.75,31.75"/>
      <Sector tile="MoonDoor" points="34,31.5 36,31.5 36,31.75 34,31.75">
        <Trigger on="use" action="OpenDoor" key="MoonKey"/>
        <Trigger on="cross" action="RampartsMusic"/>
      </Sector>
      <!-- The rampart -->
      <Sector tile="Terrace" points="22,51 46,51 46,38 53,38 53,54 22,54"/>
      <Sector tile="TerraceStair" points="27,49 31,49 31,49.5 27,49.5" floorHeight="0.25"/>
      <Sector tile="TerraceStair" points="27,49.5 31,49.5 31,50 27,50" floorHeight="0.5"/>
      <Sector tile="TerraceStair" points="27,50 31,50 31,50.5 27,50.5" floorHeight="0.75"/>
      <Sector tile="TerraceStair" points="27,50.5 31,50.5 31,51 27,51" floorHeight="1"/>
      <Sector tile="TerraceStair" points="43,41 44,41 44,43 43,43" floorHeight="0.25"/>
      <Sector tile="TerraceStair" points="44,41 45,41 45,43 44,43" floorHeight="0.5"/>
      <Sector tile="TerraceStair" points="45,41 46,41 46,43 45,43" floorHeight="0.75"/>
      <Sector tile="Tower" points="45,36.5 54,36.5 54,38 45,38"/>
      <Sector tile="Tower"
              points="43.75,35.5 45.25,35.5 46,36.25 46,38.75 45.25,39.5 43.75,39.5 43,38.75 43,36.25"
              wallTexture="textures/arrow_slits.png"/>
      <Sector tile="Terrace" points="36,54 53,54 53,54.5 36,54.5" floorHeight="4"
              wallTexture="textures/arrow_slits.png"/>
      <Sector tile="Parapet" points="22,51 26.5,51 26.5,51.25 22,51.25" floorHeight="1.375"
              isWalkable="true"/>
      <Sector tile="Parapet" points="31.5,51 44,51 44,51.25 31.5,51.25" floorHeight="1.375"
              isWalkable="true"/>
      <Sector tile="Parapet" points="46,44 46.25,44 46.25,49 46,49" floorHeight="1.375" isWalkable="true"/>
      <Sector tile="Skyline" points="53.5,38 54,38 54,49 53.5,49" floorHeight="1.375" ceilingHeight="1.375"/>
      <Sector tile="Parapet" points="53,38 53.5,38 53.5,49 53,49" floorHeight="1.375"/>
      <Sector tile="Terrace" points="50.5,40 53,40 53,47 50.5,47" floorHeight="1.125"
              floorTexture="textures/planks.png" wallTexture="textures/planks.png"/>
      <Sector tile="Terrace" points="48,47.5 50,47.5 50,49 48,49" floorHeight="2"
              floorTexture="textures/slates.png" wallTexture="textures/hoarding.png"/>
      <Sector tile="Parapet" points="53,38 53.5,38 53.5,39 53,39" floorHeight="2"/>
      <Sector tile="Parapet" points="53,40 53.5,40 53.5,41 53,41" floorHeight="2"/>
      <Sector tile="Parapet" points="53,42 53.5,42 53.5,43 53,43" floorHeight="2"/>
      <Sector tile="Parapet" points="53,44 53.5,44 53.5,45 53,45" floorHeight="2"/>
      <Sector tile="Parapet" points="53,46 53.5,46 53.5,47 53,47" floorHeight="2"/>
      <Sector tile="Parapet" points="53,48 53.5,48 53.5,49 53,49" floorHeight="2"/>
      <!-- The lift tower -->
      <Sector tile="Tower" points="53,49 59,49 59,56 53,56"/>
      <Sector tile="Hoarding" points="53.5,49.5 59,49.5 59,55.5 53.5,55.5"/>
      <Sector tile="Doorway" points="53,52 54,52 54,54 53,54" floorHeight="1" ceilingHeight="3"
              upperTexture="textures/tower_windows.png"/>
      <Sector tile="DoorTrack" points="53.25,51.75 53.5,51.75 53.5,54.25 53.25,54.25"/>
      <Sector tile="Door" points="53.25,52 53.5,52 53.5,54 53.25,54" floorHeight="1" ceilingHeight="1">
        <Trigger on="use" action="Door" repeats="true" by="anyone"/>
        <Trigger on="cross" action="FoundryMusic"/>
      </Sector>
      <Sector tile="Study" points="54,50 56,50 56,55 54,55" floorHeight="1" ceilingHeight="3"
              floorTexture="textures/planks.png" wallTexture="textures/gearworks.png"/>
      <Sector tile="Gearworks" points="56,51 59,51 59,55 56,55"/>
      <Sector tile="Lift" points="56,52 58,52 58,54 56,54" floorHeight="1" ceilingHeight="3"
              ceilingTexture="textures/girders.png" light="1.6"/>
      <!-- The foundry: the skull key is caged, and the seal in the engine room frees it -->
      <Sector tile="Firebrick" points="59,39 87,39 87,61 59,61"/>
      <Sector tile="Pipes" points="59,51 62,51 62,55 59,55"/>
      <Sector tile="ChainWall" points="61,43 62,43 62,49 61,49"/>
      <Sector tile="ChainWall" points="74,60 78,60 78,61 74,61"/>
      <Sector tile="Basalt" points="66,60 74,60 74,69 66,69"/>
      <Sector tile="LavaFall" points="69,39 72,39 72,40 69,40"/>
      <Sector tile="IronFloor" points="58,52 62,52 62,54 58,54" floorHeight="-1" ceilingHeight="1"
              upperTexture="textures/pipes.png"/>
      <Sector tile="Slag" points="64,40 78,40 80,42 80,58 78,60 64,60 62,58 62,42"/>
      <Sector tile="IronFloor" points="62,51 66,51 66,55 62,55" floorHeight="-1"/>
      <Sector tile="IronFloor" points="62,48.75 64,48.75 64,49.5 62,49.5" floorHeight="-1.75"
              wallTexture="textures/lift_side.png"/>
      <Sector tile="IronFloor" points="62,49.5 64,49.5 64,50.25 62,50.25" floorHeight="-1.5"
              wallTexture="textures/lift_side.png"/>
      <Sector tile="IronFloor" points="62,50.25 64,50.25 64,51 62,51" floorHeight="-1.25"
              wallTexture="textures/lift_side.png"/>
      <Sector tile="Lava"
              points="69,40 72,40 72,43 74,45 74,49 72,51 72,56 73,57 73,60 68,60 68,57 69,56 69,51 67,49 67,45 69,43"
              ceilingHeight="4" upperTexture="textures/iron_plates.png"/>
      <Sector tile="Slag" points="66,52 69,52 69,54 66,54">
        <Slab bottom="-1.125" top="-1" topTexture="textures/tread_plate.png"
              bottomTexture="textures/iron_plates.png" sideTexture="textures/iron_plates.png"/>
      </Sector>
      <Sector tile="Lava" points="69,52 72,52 72,54 69,54" ceilingHeight="4"
              upperTexture="textures/iron_plates.png">
        <Slab bottom="-1.125" top="-1" topTexture="textures/tread_plate.png"
              bottomTexture="textures/iron_plates.png" sideTexture="textures/iron_plates.png"/>
      </Sector>
      <Sector tile="IronFloor" points="72,52 74,52 74,54 72,54" floorHeight="-1"/>
      <Sector tile="IronFloor" points="74,52 74.75,52 74.75,54 74,54" floorHeight="-1.25"
              wallTexture="textures/lift_side.png"/>
      <Sector tile="IronFloor" points="74.75,52 75.5,52 75.5,54 74.75,54" floorHeight="-1.5"
              wallTexture="textures/lift_side.png"/>
      <Sector tile="IronFloor" points="75.5,52 76.25,52 76.25,54 75.5,54" floorHeight="-1.75"
              wallTexture="textures/lift_side.png"/>
      <Sector tile="IronFloor" points="70,46 71,46 71.5,46.5 71.5,47.5 71,48 70,48 69.5,47.5 69.5,46.5"
              ceilingHeight="4"/>
      <Sector tile="Furnace" points="78,54 80,54 80,58 78,58"/>
      <Sector tile="Furnace" points="78,42 80,42 80,46 78,46"/>
      <Sector tile="Furnace" points="64,58 67,58 67,60 64,60"/>
      <Sector tile="IronWall" points="65,43 66,43 66,44 65,44"/>
      <Sector tile="IronWall" points="65,48 66,48 66,49 65,49"/>
      <Sector tile="IronWall" points="75,43 76,43 76,44 75,44"/>
      <Sector tile="IronWall" points="75,48 76,48 76,49 75,49"/>
      <Sector tile="IronWall" points="75,55 76,55 76,56 75,56"/>
      <Sector tile="IronWall" points="80,46 87,46 87,54 80,54"/>
      <Sector tile="IronFloor" points="80,47 86,47 86,53 80,53" ceilingHeight="0" light="1.8"
              upperTexture="textures/firebrick.png"/>
      <Sector tile="DoorTrack" points="80,48.75 80.25,48.75 80.25,51.25 80,51.25"/>
      <Sector tile="Shutter" points="80,49 80.25,49 80.25,51 80,51" floorHeight="-2" ceilingHeight="-2"
              tag="Cage" upperTexture="textures/lift_side.png" floorTexture="textures/tread_plate.png"/>
      <Sector tile="IronFloor" points="80.5,51.75 81.5,51.75 81.5,52.75 80.5,52.75" floorHeight="-1.75"
              ceilingHeight="0" light="1.8"/>
      <Sector tile="RuneCircle" points="84,48 86,48 86,50 84,50" floorHeight="-1.875" ceilingHeight="0"
              ceilingTexture="textures/girders.png">
        <Trigger on="cross" action="RuneTeleport" target="Gatehouse" repeats="true"/>
      </Sector>
      <!-- The engine room -->
      <Sector tile="Pipes" points="62,32 79,32 79,39 62,39"/>
      <Sector tile="Gearworks" points="66,32 75,32 75,33 66,33"/>
      <Sector tile="IronFloor" points="64,33 77,33 78,34 78,37 77,38 64,38 63,37 63,34" ceilingHeight="1"/>
      <Sector tile="IronFloor" points="64,38 66,38 66,40 64,40" ceilingHeight="0"
              upperTexture="textures/firebrick.png"/>
      <Sector tile="DoorTrack" points="63.75,39 66.25,39 66.25,39.25 63.75,39.25"/>
      <Sector tile="Door" points="64,39 66,39 66,39.25 64,39.25" floorHeight="-2" ceilingHeight="-2"/>
      <Sector tile="IronFloor" points="74,38 76,38 76,40 74,40" ceilingHeight="0"
              upperTexture="textures/firebrick.png"/>
      <Sector tile="DoorTrack" points="73.75,39 76.25,39 76.25,39.25 73.75,39.25"/>
      <Sector tile="Door" points="74,39 76,39 76,39.25 74,39.25" floorHeight="-2" ceilingHeight="-2"/>
      <Sector tile="Gearworks" points="68,36 73,36 73,38 68,38"/>
      <Sector tile="Seal" points="70,32.75 71,32.75 71,33 70,33" floorHeight="-1" ceilingHeight="-1"
              upperTexture="textures/iron_plates.png">
        <Trigger on="use" action="OpenDoor" target="Cage"/>
      </Sector>
      <!-- A secret: down the lava, past the wall -->
      <Sector tile="Lava" points="69,60 72,60 72,64 69,64" ceilingHeight="-0.5"
              ceilingTexture="textures/basalt.png" upperTexture="textures/basalt.png"/>
      <Sector tile="Slag" points="68,64 72.5,64 73.5,65 73.5,67 72.5,68 68,68 67,67 67,65" ceilingHeight="0"
              ceilingTexture="textures/basalt.png" isSecret="true"/>
      <!-- The gatehouse, and the bastion with the way out -->
      <Sector tile="Skyline" points="19,60 39,60 39,76 19,76" floorHeight="2.375" ceilingHeight="2.375"/>
      <Sector tile="Parapet" points="22,60 36,60 38.5,62.5 38.5,71 34,75.5 24,75.5 19.5,71 19.5,62.5"
              floorHeight="2.375"/>
      <Sector tile="Terrace" points="22.5,60 35.5,60 38,62.5 38,70.75 33.75,75 24.25,75 20,70.75 20,62.5"
              floorHeight="2"/>
      <Sector tile="Parapet" points="19.5,63.5 20,63.5 20,64.5 19.5,64.5" floorHeight="3"/>
      <Sector tile="Parapet" points="38,63.5 38.5,63.5 38.5,64.5 38,64.5" floorHeight="3"/>
      <Sector tile="Parapet" points="19.5,65.5 20,65.5 20,66.5 19.5,66.5" floorHeight="3"/>
      <Sector tile="Parapet" points="38,65.5 38.5,65.5 38.5,66.5 38,66.5" floorHeight="3"/>
      <Sector tile="Parapet" points="19.5,67.5 20,67.5 20,68.5 19.5,68.5" floorHeight="3"/>
      <Sector tile="Parapet" points="38,67.5 38.5,67.5 38.5,68.5 38,68.5" floorHeight="3"/>
      <Sector tile="Parapet" points="19.5,69.5 20,69.5 20,70.5 19.5,70.5" floorHeight="3"/>
      <Sector tile="Parapet" points="38,69.5 38.5,69.5 38.5,70.5 38,70.5" floorHeight="3"/>
      <Sector tile="CurtainWall" points="27,54.25 31,54.25 31,59.75 27,59.75"/>
      <Sector tile="Doorway" points="28,54 30,54 30,56 28,56" floorHeight="1" ceilingHeight="3"
              upperTexture="textures/arrow_slits.png"/>
      <Sector tile="DoorTrack" points="27.75,54.5 30.25,54.5 30.25,54.75 27.75,54.75"/>
      <Sector tile="SkullDoor" points="28,54.5 30,54.5 30,54.75 28,54.75" floorHeight="1" ceilingHeight="1">
        <Trigger on="use" action="OpenDoor" key="SkullKey"/>
        <Trigger on="cross" action="ArchivistMusic"/>
      </Sector>
      <Sector tile="Stair" points="28,56 30,56 30,57 28,57" floorHeight="1.25" ceilingHeight="3.25"
              upperTexture="textures/arrow_slits.png"/>
      <Sector tile="Stair" points="28,57 30,57 30,58 28,58" floorHeight="1.5" ceilingHeight="3.5"
              upperTexture="textures/arrow_slits.png"/>
      <Sector tile="Stair" points="28,58 30,58 30,59 28,59" floorHeight="1.75" ceilingHeight="3.75"
              upperTexture="textures/arrow_slits.png"/>
      <Sector tile="Stair" points="28,59 30,59 30,60 28,60" floorHeight="2" ceilingHeight="4"
              upperTexture="textures/arrow_slits.png"/>
      <Sector tile="Terrace" points="25,73.5 33,73.5 33,75 25,75" floorHeight="4"
              wallTexture="textures/ivy.png"/>
      <Sector tile="Terrace" points="27,73 31,73 31,75 27,75" floorHeight="6"
              wallTexture="textures/ashlar.png"/>
      <Sector tile="Portal" points="28,73.75 30,73.75 30,74 28,74"/>
      <Sector tile="Threshold" points="28,73 30,73 30,73.75 28,73.75" floorHeight="2" ceilingHeight="4"/>
      <Sector tile="TerraceStair" points="23.75,63.75 25.25,63.75 25.25,65.25 23.75,65.25"
              floorHeight="2.25"/>
      <Sector tile="Terrace" points="24,64 25,64 25,65 24,65" floorHeight="3.25"
              wallTexture="textures/pillar.png"/>
      <Sector tile="TerraceStair" points="23.75,68.75 25.25,68.75 25.25,70.25 23.75,70.25"
              floorHeight="2.25"/>
      <Sector tile="Terrace" points="24,69 25,69 25,70 24,70" floorHeight="6"
              wallTexture="textures/pillar.png"/>
      <Sector tile="TerraceStair" points="32.75,63.75 34.25,63.75 34.25,65.25 32.75,65.25"
              floorHeight="2.25"/>
      <Sector tile="Terrace" points="33,64 34,64 34,65 33,65" floorHeight="6"
              wallTexture="textures/pillar.png"/>
      <Sector tile="TerraceStair" points="32.75,68.75 34.25,68.75 34.25,70.25 32.75,70.25"
              floorHeight="2.25"/>
      <Sector tile="Terrace" points="33,69 34,69 34,70 33,70" floorHeight="4.5"
              wallTexture="textures/pillar.png"/>
      <Sector tile="TerraceStair"
              points="27.75,64 30.25,64 32,65.75 32,68.25 30.25,70 27.75,70 26,68.25 26,65.75"
              floorHeight="2.125"/>
      <Sector tile="RuneCircle" points="28,66 30,66 30,68 28,68" floorHeight="2.125" ceilingHeight="6"
              isSky="true" light="1.6"/>
      <Sector tile="Tower" points="20,71.5 22,71.5 23,72.5 23,74.5 22,75.5 20,75.5 19,74.5 19,72.5"/>
      <Sector tile="Tower" points="36,71.5 38,71.5 39,72.5 39,74.5 38,75.5 36,75.5 35,74.5 35,72.5"/>
    </Sectors>
    <Lines>
      <Line from="34,3" to="34,5" offset="1,1"/>
      <Line from="34.25,3" to="34.25,5" offset="1,1"/>
      <Line from="4,35.0625" to="6,35.0625" offset="0,1"/>
      <Line from="4,35.3125" to="6,35.3125" offset="0,1"/>
      <Line from="53,18.5" to="53,23" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="53,23.5" to="53,27.5" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="53,28" to="53,29" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="53,29" to="51,31" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="51,31" to="50,31" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="49.5,31" to="46.5,31" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="43.5,31" to="40.5,31" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="40,31" to="38,31" middleTexture="textures/balustrade.png" offset="0,2"/>
      <Line from="36.5,16" to="36.5,18" middleTexture="textures/grate.png" blocks="bodies"/>
      <Line from="15,36" to="15,52" middleTexture="textures/battlements.png"/>
      <Line from="17,54" to="22,54" middleTexture="textures/battlements.png"/>
      <Line from="36,54" to="53,54" middleTexture="textures/battlements.png"/>
      <Line from="53.25,52" to="53.25,54" offset="0,1"/>
      <Line from="53.5,52" to="53.5,54" offset="0,1"/>
      <Line from="80.25,47" to="80.25,49" middleTexture="textures/grate.png" blocks="bodies"/>
      <Line from="80.25,51" to="80.25,53" middleTexture="textures/grate.png" blocks="bodies"/>
      <Line from="80,49" to="80,51" offset="1,0"/>
      <Line from="80.25,49" to="80.25,51" offset="1,0"/>
      <Line from="28,54.5" to="30,54.5" offset="0,1"/>
      <Line from="28,54.75" to="30,54.75" offset="0,1"/>
    </Lines>
    <Probes>
      <Probe position="62,25,0.8" radius="5"/>
      <Probe position="29,20,1" radius="11"/>
      <Probe position="12,29,-0.5" radius="10"/>
      <Probe position="29,45,0.5" radius="7"/>
      <Probe position="70.5,49.5,-1" radius="12"/>
    </Probes>
    <Routes>
      <Route group="Sentry">
        <Waypoint position="44,52.6,1" wait="2"/>
        <Waypoint position="33,52.2,1" wait="2"/>
      </Route>
    </Routes>
    <SpawnInfos>
      <!-- The Warden's tomb -->
      <SpawnInfo actor="SpawnPoint" position="29,7.5,1" orientation="90,0,0"/>
      <SpawnInfo actor="Candelabrum" position="27.5,1.6,1"/>
      <SpawnInfo actor="Statue" position="29,1.6,1"/>
      <SpawnInfo actor="Urn" position="25.5,5.4,1"/>
      <SpawnInfo actor="Urn" position="30.6,1.5,1"/>
      <SpawnInfo actor="Candles" position="32.5,1.5,1.5"/>
      <SpawnInfo actor="MacePickup" position="25.6,2.2,1.5"/>
      <SpawnInfo actor="BulletBox" position="30,2.6,1"/>
      <!-- The nave -->
      <SpawnInfo actor="Brazier" position="26.7,12.5,0"/>
      <SpawnInfo actor="Brazier" position="31.3,12.5,0"/>
      <SpawnInfo actor="Brazier" position="26.7,21.5,0"/>
      <SpawnInfo actor="Brazier" position="31.3,21.5,0"/>
      <SpawnInfo actor="GhostLamp" position="27.3,31.6,0.25"/>
      <SpawnInfo actor="GhostLamp" position="30.7,31.6,0.25"/>
      <SpawnInfo actor="Statue" position="29,32.8,0.5"/>
      <SpawnInfo actor="Chandelier" position="29,26.4,0"/>
      <SpawnInfo actor="Banner" position="26.5,29.4,0"/>
      <SpawnInfo actor="Banner" position="31.5,29.4,0"/>
      <SpawnInfo actor="Candles" position="35.5,26.6,0"/>
      <SpawnInfo actor="Candles" position="22.5,26.6,0"/>
      <SpawnInfo actor="Urn" position="22.5,10.5,0"/>
      <SpawnInfo actor="Urn" position="23.1,10.4,0"/>
      <SpawnInfo actor="Urn" position="35.5,18.6,0"/>
      <SpawnInfo actor="BonePile" position="30.8,17,0"/>
      <SpawnInfo actor="BonePile" position="23,21,0"/>
      <SpawnInfo actor="BonePile" position="34.5,11,0"/>
      <SpawnInfo actor="Helm" position="29,31.2,0.25"/>
      <SpawnInfo actor="BulletBox" position="35.2,12,0"/>
      <SpawnInfo actor="BulletBox" position="22.8,17,0"/>
      <SpawnInfo actor="BulletBox" position="35.2,29,0"/>
      <SpawnInfo actor="HealthVial" position="27.9,30.6,0.25"/>
      <SpawnInfo actor="HealthVial" position="30.1,30.6,0.25"/>
      <SpawnInfo actor="HealthVial" position="35.2,13,0"/>
      <SpawnInfo actor="Demon" position="28.2,14.6,0" orientation="80,0,0"/>
      <SpawnInfo actor="Demon" position="30.3,19,0" orientation="110,0,0"/>
      <SpawnInfo actor="Demon" position="23.4,16.5,0" orientation="35,0,0"/>
      <SpawnInfo actor="Demon" position="34.6,20.4,0" orientation="150,0,0"/>
      <SpawnInfo actor="Cultist" position="27.4,27,0" orientation="80,0,0"/>
      <SpawnInfo actor="Cultist" position="30.8,28.4,0" orientation="100,0,0"/>
      <!-- The ossuary -->
      <SpawnInfo actor="Torch" position="16.6,14.6,-1"/>
      <SpawnInfo actor="Torch" position="18.4,6.5,-1"/>
      <SpawnInfo actor="Torch" position="6,2.4,-1"/>
      <SpawnInfo actor="Torch" position="1.4,15,-1"/>
      <SpawnInfo actor="Torch" position="12.5,19.6,-1"/>
      <SpawnInfo actor="Candles" position="2.5,6,-1"/>
      <SpawnInfo actor="Candles" position="3.4,21.5,-1"/>
      <SpawnInfo actor="GhostLamp" position="10.5,12,-1"/>
      <SpawnInfo actor="GhostLamp" position="8.6,7.6,-1"/>
      <SpawnInfo actor="Gibbet" position="12,8.4,-1"/>
      <SpawnInfo actor="Gibbet" position="7.4,13,-1"/>
      <SpawnInfo actor="BonePile" position="6.7,7.6,-1"/>
      <SpawnInfo actor="BonePile" position="12.4,13.8,-1"/>
      <SpawnInfo actor="BonePile" position="13.2,9,-1"/>
      <SpawnInfo actor="BonePile" position="5.6,11.6,-1"/>
      <SpawnInfo actor="BonePile" position="13,2.6,-1"/>
      <SpawnInfo actor="BonePile" position="2.8,18.8,-1"/>
      <SpawnInfo actor="BonePile" position="15.6,9,-1"/>
      <SpawnInfo actor="Urn" position="18.5,5.4,-1"/>
      <SpawnInfo actor="Urn" position="18.5,7.5,-1"/>
      <SpawnInfo actor="Urn" position="12.3,2.4,-1"/>
      <SpawnInfo actor="ScattergunPickup" position="10.5,10.5,-0.75"/>
      <SpawnInfo actor="ShellBelt" position="9,9,-1"/>
      <SpawnInfo actor="ShellBelt" position="1.6,14.4,-1"/>
      <SpawnInfo actor="ShellBelt" position="9.5,2.6,-1"/>
      <SpawnInfo actor="BulletBox" position="17.7,5.6,-1"/>
      <SpawnInfo actor="BulletBox" position="5,19.3,-1"/>
      <SpawnInfo actor="HealthVial" position="17.7,7.4,-1"/>
      <SpawnInfo actor="HealthVial" position="2.6,3.6,-1"/>
      <SpawnInfo actor="HealthVial" position="3.4,2.8,-1"/>
      <SpawnInfo actor="HealthFlask" position="9.5,16.5,-1"/>
      <SpawnInfo actor="Demon" position="11.5,7.5,-1" orientation="60,0,0"/>
      <SpawnInfo actor="Demon" position="11.6,13.2,-1" orientation="300,0,0"/>
      <SpawnInfo actor="Demon" position="16,4,-1" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="3,11,-1" orientation="90,0,0"/>
      <SpawnInfo actor="Spider" position="6,12.4,-1" orientation="0,0,0"/>
      <SpawnInfo actor="Spider" position="7,18.9,-1" orientation="0,0,0"/>
      <SpawnInfo actor="Cultist" position="9,3,-1" orientation="90,0,0"/>
      <!-- The cistern -->
      <SpawnInfo actor="GhostLamp" position="17.4,28,-1"/>
      <SpawnInfo actor="GhostLamp" position="6,23.4,-1"/>
      <SpawnInfo actor="GhostLamp" position="2.4,30.6,-1"/>
      <SpawnInfo actor="GhostLamp" position="11,34.6,-1"/>
      <SpawnInfo actor="GhostLamp" position="12,23.4,-1"/>
      <SpawnInfo actor="Statue" position="17.3,34.3,-1"/>
      <SpawnInfo actor="Statue" position="2.7,34.3,-1"/>
      <SpawnInfo actor="BonePile" position="15.8,34.4,-1"/>
      <SpawnInfo actor="BonePile" position="2.8,26,-1"/>
      <SpawnInfo actor="SunKeyPickup" position="10,29,-0.25"/>
      <SpawnInfo actor="ShellBelt" position="2.6,27.6,-1"/>
      <SpawnInfo actor="ShellBelt" position="17.3,31,-1"/>
      <SpawnInfo actor="BulletBox" position="9,34.3,-1"/>
      <SpawnInfo actor="HealthVial" position="9,23.6,-1"/>
      <SpawnInfo actor="HealthVial" position="9.8,23.6,-1"/>
      <SpawnInfo actor="Helm" position="14,34.3,-1"/>
      <SpawnInfo actor="Demon" position="8.4,27.6,-1.25" orientation="300,0,0"/>
      <SpawnInfo actor="Demon" position="13.5,29.5,-1.25" orientation="270,0,0"/>
      <SpawnInfo actor="Demon" position="3,32.6,-1" orientation="290,0,0"/>
      <SpawnInfo actor="Cultist" position="8,34,-1" orientation="270,0,0"/>
      <SpawnInfo actor="Cultist" position="16.8,33,-1" orientation="240,0,0"/>
      <SpawnInfo actor="Wisp" position="11,31,0.4" orientation="270,0,0"/>
      <SpawnInfo actor="Wisp" position="8.6,30.6,0.4" orientation="270,0,0"/>
      <!-- A secret -->
      <SpawnInfo actor="Candles" position="4,40.4,-1"/>
      <SpawnInfo actor="Cuirass" position="7,39,-0.75"/>
      <SpawnInfo actor="RevolverPickup" position="3.2,39,-1"/>
      <SpawnInfo actor="BonePile" position="5.4,40.3,-1"/>
      <SpawnInfo actor="BookPile" position="2.7,38.2,-1"/>
      <!-- The hall of tombs -->
      <SpawnInfo actor="Torch" position="38.4,6,1"/>
      <SpawnInfo actor="Candelabrum" position="46.5,5.5,1"/>
      <SpawnInfo actor="Candelabrum" position="54.4,5.5,1"/>
      <SpawnInfo actor="Candles" position="43.5,8.5,1.5"/>
      <SpawnInfo actor="Urn" position="38.6,8.4,1"/>
      <SpawnInfo actor="Urn" position="53.8,1.6,1"/>
      <SpawnInfo actor="BonePile" position="41.8,8.8,1"/>
      <SpawnInfo actor="BonePile" position="50.8,1.8,1"/>
      <SpawnInfo actor="Statue" position="48,9.4,1"/>
      <SpawnInfo actor="ShellBelt" position="53.6,5,1"/>
      <SpawnInfo actor="ShellBelt" position="42,2,1"/>
      <SpawnInfo actor="HealthFlask" position="54.2,7,1"/>
      <SpawnInfo actor="BulletBox" position="48,2,1"/>
      <SpawnInfo actor="Demon" position="42,5.5,1" orientation="180,0,0"/>
      <SpawnInfo actor="Demon" position="48,7.6,1" orientation="200,0,0"/>
      <SpawnInfo actor="Spider" position="51.2,3,1" orientation="180,0,0"/>
      <SpawnInfo actor="Cultist" position="52.4,5.5,1" orientation="180,0,0"/>
      <!-- The library -->
      <SpawnInfo actor="Chandelier" position="45,17.5,0"/>
      <SpawnInfo actor="Chandelier" position="45,25,0"/>
      <SpawnInfo actor="Candelabrum" position="38.6,18.6,0"/>
      <SpawnInfo actor="Candelabrum" position="52.4,14.6,0"/>
      <SpawnInfo actor="Candelabrum" position="48,33.4,0"/>
      <SpawnInfo actor="Candelabrum" position="55.4,27,0"/>
      <SpawnInfo actor="Candelabrum" position="39,33.4,2"/>
      <SpawnInfo actor="Candelabrum" position="55.4,21,2"/>
      <SpawnInfo actor="Desk" position="49.4,23.4,0"/>
      <SpawnInfo actor="SuitOfArmor" position="43.3,14.5,0"/>
      <SpawnInfo actor="SuitOfArmor" position="46.7,14.5,0"/>
      <SpawnInfo actor="SuitOfArmor" position="38.5,26.6,0"/>
      <SpawnInfo actor="SuitOfArmor" position="38.5,23.4,0"/>
      <SpawnInfo actor="BookPile" position="39,21,0"/>
      <SpawnInfo actor="BookPile" position="48,20.6,0"/>
      <SpawnInfo actor="BookPile" position="51.6,28,0"/>
      <SpawnInfo actor="BookPile" position="41.6,28.6,0"/>
      <SpawnInfo actor="BookPile" position="55.3,19,0"/>
      <SpawnInfo actor="BookPile" position="43.3,33.3,0"/>
      <SpawnInfo actor="BookPile" position="55.3,33.2,2"/>
      <SpawnInfo actor="Lectern" position="38.7,32,2"/>
      <SpawnInfo actor="Lectern" position="47.2,29.8,0"/>
      <SpawnInfo actor="MoonKeyPickup" position="39.8,32.4,2"/>
      <SpawnInfo actor="ChargeJar" position="54.8,32,2"/>
      <SpawnInfo actor="ChargeJar" position="47,33,2"/>
      <SpawnInfo actor="HealthVial" position="54.6,24,2"/>
      <SpawnInfo actor="HealthVial" position="54.6,25,2"/>
      <SpawnInfo actor="ShellBelt" position="41.5,21,0"/>
      <SpawnInfo actor="BulletBox" position="49,15,0"/>
      <SpawnInfo actor="BulletBox" position="39,29.6,0"/>
      <SpawnInfo actor="HealthFlask" position="55,33,0"/>
      <SpawnInfo actor="Demon" position="45,28.6,0" orientation="250,0,0"/>
      <SpawnInfo actor="Demon" position="48.6,17,0" orientation="170,0,0"/>
      <SpawnInfo actor="Grimoire" position="41.5,21.2,0" orientation="0,0,0"/>
      <SpawnInfo actor="Grimoire" position="49,21.6,0" orientation="180,0,0"/>
      <SpawnInfo actor="Grimoire" position="41,29.6,0" orientation="0,0,0"/>
      <SpawnInfo actor="Grimoire" position="51.4,25.6,0" orientation="180,0,0"/>
      <SpawnInfo actor="Cultist" position="54,26,2" orientation="180,0,0"/>
      <SpawnInfo actor="Cultist" position="45,32,2" orientation="270,0,0"/>
      <SpawnInfo actor="Cinder" position="51,32.6,2" orientation="240,0,0"/>
      <!-- The study -->
      <SpawnInfo actor="CrystalBall" position="62,25,0.125"/>
      <SpawnInfo actor="Orrery" position="62.4,27.6,0"/>
      <SpawnInfo actor="Desk" position="62.4,22.2,0"/>
      <SpawnInfo actor="Candelabrum" position="65.4,26,0"/>
      <SpawnInfo actor="SuitOfArmor" position="58.5,23.2,0"/>
      <SpawnInfo actor="SuitOfArmor" position="58.5,26.8,0"/>
      <SpawnInfo actor="BookPile" position="63.2,20.7,0"/>
      <SpawnInfo actor="BookPile" position="59.4,28.2,0"/>
      <SpawnInfo actor="Lectern" position="65.3,23.4,0"/>
      <SpawnInfo actor="ArcCasterPickup" position="64.8,25,0"/>
      <SpawnInfo actor="ChargeJar" position="60.2,21.2,0"/>
      <SpawnInfo actor="Helm" position="63.6,29,0"/>
      <SpawnInfo actor="Cultist" position="65,27.4,0" orientation="200,0,0"/>
      <SpawnInfo actor="Grimoire" position="65,22.4,0" orientation="160,0,0"/>
      <!-- A secret -->
      <SpawnInfo actor="VeilPickup" position="46.4,35.5,0"/>
      <SpawnInfo actor="ChargeJar" position="47.6,35.5,0"/>
      <SpawnInfo actor="Candles" position="45.4,35.9,0"/>
      <SpawnInfo actor="BookPile" position="49,36.1,0"/>
      <!-- The graveyard -->
      <SpawnInfo actor="Torch" position="19.5,36.4,0"/>
      <SpawnInfo actor="Torch" position="29,36.4,0"/>
      <SpawnInfo actor="Torch" position="38.5,36.4,0"/>
      <SpawnInfo actor="Statue" position="24.5,48.6,0"/>
      <SpawnInfo actor="Statue" position="33.5,48.6,0"/>
      <SpawnInfo actor="DeadTree" position="19.6,49.8,0"/>
      <SpawnInfo actor="DeadTree" position="35.4,44.8,0"/>
      <SpawnInfo actor="DeadTree" position="16.4,40.9,0"/>
      <SpawnInfo actor="Headstone" position="16,45.4,0"/>
      <SpawnInfo actor="Headstone" position="18.8,44.3,0"/>
      <SpawnInfo actor="Headstone" position="22.4,45.2,0"/>
      <SpawnInfo actor="Headstone" position="23,47.4,0"/>
      <SpawnInfo actor="Headstone" position="16,49.3,0"/>
      <SpawnInfo actor="Headstone" position="20,52.6,0"/>
      <SpawnInfo actor="Headstone" position="36,48.8,0"/>
      <SpawnInfo actor="Headstone" position="38.7,49.6,0"/>
      <SpawnInfo actor="Headstone" position="41.5,44.2,0"/>
      <SpawnInfo actor="Headstone" position="38.8,44,0"/>
      <SpawnInfo actor="Headstone" position="41,49.5,0"/>
      <SpawnInfo actor="BonePile" position="21,43.6,0"/>
      <SpawnInfo actor="BonePile" position="39,40,0"/>
      <SpawnInfo actor="Candles" position="17.5,45.4,0.5"/>
      <SpawnInfo actor="ShellBelt" position="16,37,0"/>
      <SpawnInfo actor="ShellBelt" position="41.5,37,0"/>
      <SpawnInfo actor="BulletBox" position="28,37,0"/>
      <SpawnInfo actor="ChargeJar" position="18.8,52.6,0"/>
      <SpawnInfo actor="HealthFlask" position="30,37,0"/>
      <SpawnInfo actor="HealthVial" position="19,46,0"/>
      <SpawnInfo actor="HealthVial" position="39,47,0"/>
      <SpawnInfo actor="Chicken" position="18,42,0" orientation="20,0,0"/>
      <SpawnInfo actor="Demon" position="25.8,44.5,0" orientation="250,0,0"/>
      <SpawnInfo actor="Demon" position="32,46,0" orientation="290,0,0"/>
      <SpawnInfo actor="Demon" position="19,47.8,0" orientation="300,0,0"/>
      <SpawnInfo actor="Demon" position="38.9,48.6,0" orientation="230,0,0"/>
      <SpawnInfo actor="Wisp" position="28,46,1.6" orientation="270,0,0"/>
      <SpawnInfo actor="Wisp" position="30,45,1.6" orientation="270,0,0"/>
      <SpawnInfo actor="Wisp" position="29,47.4,1.6" orientation="270,0,0"/>
      <!-- The rampart -->
      <SpawnInfo actor="Brazier" position="26.6,53.3,1"/>
      <SpawnInfo actor="Brazier" position="31.4,53.3,1"/>
      <SpawnInfo actor="Brazier" position="52.3,50.4,1"/>
      <SpawnInfo actor="Brazier" position="47,38.8,1"/>
      <SpawnInfo actor="Gargoyle" position="26.6,50.4,0"/>
      <SpawnInfo actor="Gargoyle" position="31.4,50.4,0"/>
      <SpawnInfo actor="Banner" position="24,53.5,1"/>
      <SpawnInfo actor="Banner" position="34,53.5,1"/>
      <SpawnInfo actor="Banner" position="46.7,44.4,1"/>
      <SpawnInfo actor="Cannon" position="52.2,41.5,1.125"/>
      <SpawnInfo actor="Cannon" position="52.2,45.5,1.125"/>
      <SpawnInfo actor="Crates" position="52.2,38.8,1"/>
      <SpawnInfo actor="Crates" position="44,53.3,1"/>
      <SpawnInfo actor="PowderKeg" position="51.2,43.6,1.125"/>
      <SpawnInfo actor="PowderKeg" position="51.8,43.3,1.125"/>
      <SpawnInfo actor="PowderKeg" position="42.9,53.4,1"/>
      <SpawnInfo actor="LancePickup" position="50,39,1"/>
      <SpawnInfo actor="ChargeJar" position="51,39.2,1"/>
      <SpawnInfo actor="ChargeJar" position="38,53.3,1"/>
      <SpawnInfo actor="HealthVial" position="23,52.4,1"/>
      <SpawnInfo actor="HealthVial" position="23,53.2,1"/>
      <SpawnInfo actor="BulletBox" position="52.3,47.6,1"/>
      <SpawnInfo actor="TeleportSpot" position="29,52.2,1" orientation="90,0,0" group="Gatehouse"/>
      <SpawnInfo actor="Cultist" position="25,52.2,1" orientation="270,0,0"/>
      <SpawnInfo actor="Cultist" position="33,52.2,1" orientation="270,0,0" group="Sentry"/>
      <SpawnInfo actor="Cultist" position="47,47,1" orientation="200,0,0"/>
      <SpawnInfo actor="Cinder" position="49.6,45.6,1" orientation="220,0,0"/>
      <SpawnInfo actor="Brute" position="49,52,1" orientation="250,0,0"/>
      <!-- The lift tower -->
      <SpawnInfo actor="Lantern" position="55,51,1"/>
      <SpawnInfo actor="Crates" position="54.6,50.5,1"/>
      <SpawnInfo actor="HealthFlask" position="55,54.5,1"/>
      <!-- The foundry -->
      <SpawnInfo actor="FireGlow" position="70.5,43,-2.25"/>
      <SpawnInfo actor="FireGlow" position="70.5,57.4,-2.25"/>
      <SpawnInfo actor="FireGlow" position="70.5,50.6,-1.3"/>
      <SpawnInfo actor="Crucible" position="77,55.4,-2"/>
      <SpawnInfo actor="Crucible" position="77.2,43,-2"/>
      <SpawnInfo actor="Crucible" position="63.2,46,-2"/>
      <SpawnInfo actor="Lantern" position="59.5,53,-1"/>
      <SpawnInfo actor="Lantern" position="64.6,53,-1"/>
      <SpawnInfo actor="Lantern" position="84.8,51.4,-2"/>
      <SpawnInfo actor="Torch" position="79.5,48.6,-2"/>
      <SpawnInfo actor="ChainHook" position="67.4,50.6,-2"/>
      <SpawnInfo actor="ChainHook" position="73.4,55.2,-2"/>
      <SpawnInfo actor="ChainHook" position="67,42,-2"/>
      <SpawnInfo actor="ChainHook" position="74,57.6,-2"/>
      <SpawnInfo actor="Gibbet" position="66.4,56.4,-2"/>
      <SpawnInfo actor="Gibbet" position="77.6,47.4,-2"/>
      <SpawnInfo actor="Anvil" position="78.6,53,-2"/>
      <SpawnInfo actor="Anvil" position="63.4,43.6,-2"/>
      <SpawnInfo actor="Ingots" position="62.8,47.8,-2"/>
      <SpawnInfo actor="Ingots" position="76.8,59,-2"/>
      <SpawnInfo actor="Ingots" position="85,52.2,-2"/>
      <SpawnInfo actor="PowderKeg" position="74.5,58.8,-2"/>
      <SpawnInfo actor="PowderKeg" position="66.5,44,-2"/>
      <SpawnInfo actor="PowderKeg" position="76.6,41,-2"/>
      <SpawnInfo actor="PowderKeg" position="77.3,41.4,-2"/>
      <SpawnInfo actor="SkullKeyPickup" position="81,52.2,-1.75"/>
      <SpawnInfo actor="MortarPickup" position="70.5,47,-2"/>
      <SpawnInfo actor="BombRack" position="62.8,54.4,-1"/>
      <SpawnInfo actor="BombRack" position="82,47.8,-2"/>
      <SpawnInfo actor="ShellBelt" position="65.3,51.6,-1"/>
      <SpawnInfo actor="ShellBelt" position="79.3,51.8,-2"/>
      <SpawnInfo actor="ChargeJar" position="67.4,57,-2"/>
      <SpawnInfo actor="ChargeJar" position="74,41,-2"/>
      <SpawnInfo actor="HealthVial" position="62.6,55.8,-2"/>
      <SpawnInfo actor="HealthVial" position="63.4,55.8,-2"/>
      <SpawnInfo actor="HealthFlask" position="79,47.4,-2"/>
      <SpawnInfo actor="Cuirass" position="83.4,52,-2"/>
      <SpawnInfo actor="Cinder" position="76,51,-2" orientation="180,0,0"/>
      <SpawnInfo actor="Cinder" position="74.6,42.4,-2" orientation="130,0,0"/>
      <SpawnInfo actor="Cinder" position="66,41.4,-2" orientation="90,0,0"/>
      <SpawnInfo actor="Demon" position="66.4,46.6,-2" orientation="110,0,0"/>
      <SpawnInfo actor="Demon" position="75.4,57.6,-2" orientation="200,0,0"/>
      <SpawnInfo actor="Brute" position="78,50,-2" orientation="180,0,0"/>
      <!-- The engine room -->
      <SpawnInfo actor="Lantern" position="65.4,35,-2"/>
      <SpawnInfo actor="Lantern" position="70.5,34,-2"/>
      <SpawnInfo actor="Lantern" position="75.6,35,-2"/>
      <SpawnInfo actor="Crates" position="63.8,34.4,-2"/>
      <SpawnInfo actor="Ingots" position="77,34.4,-2"/>
      <SpawnInfo actor="PowderKeg" position="67.4,37.4,-2"/>
      <SpawnInfo actor="SalamanderPickup" position="77,36.2,-2"/>
      <SpawnInfo actor="BulletBox" position="66.6,33.6,-2"/>
      <SpawnInfo actor="BombRack" position="73.6,37.3,-2"/>
      <SpawnInfo actor="Cultist" position="69,34,-2" orientation="130,0,0"/>
      <SpawnInfo actor="Cultist" position="72.6,34.6,-2" orientation="40,0,0"/>
      <SpawnInfo actor="Spider" position="76,34,-2" orientation="100,0,0"/>
      <!-- A secret -->
      <SpawnInfo actor="FireGlow" position="70.5,63.6,-2.25"/>
      <SpawnInfo actor="FuryPickup" position="70.3,66.6,-2"/>
      <SpawnInfo actor="BombRack" position="68.6,66,-2"/>
      <SpawnInfo actor="HealthFlask" position="72,66,-2"/>
      <SpawnInfo actor="BonePile" position="71.2,67.3,-2"/>
      <!-- The gatehouse, and the bastion with the way out -->
      <SpawnInfo actor="PortalGlow" position="29,72.6,2"/>
      <SpawnInfo actor="Gargoyle" position="27.2,72.4,2"/>
      <SpawnInfo actor="Gargoyle" position="30.8,72.4,2"/>
      <SpawnInfo actor="Brazier" position="22,66.8,2"/>
      <SpawnInfo actor="Brazier" position="36,66.8,2"/>
      <SpawnInfo actor="Brazier" position="26.6,60.7,2"/>
      <SpawnInfo actor="Banner" position="25.6,73,2"/>
      <SpawnInfo actor="Banner" position="32.4,73,2"/>
      <SpawnInfo actor="Cannon" position="36.8,69.4,2"/>
      <SpawnInfo actor="WardPickup" position="29,62.6,2"/>
      <SpawnInfo actor="HealthFlask" position="22.6,61.6,2"/>
      <SpawnInfo actor="HealthFlask" position="35.4,61.6,2"/>
      <SpawnInfo actor="BombRack" position="21,64,2"/>
      <SpawnInfo actor="ChargeJar" position="37,64,2"/>
      <SpawnInfo actor="ChargeJar" position="23.4,71,2"/>
      <SpawnInfo actor="ShellBelt" position="34.6,71,2"/>
      <SpawnInfo actor="Archivist" position="29,70,2" orientation="270,0,0"/>
      <SpawnInfo actor="Cultist" position="26,71,2" orientation="280,0,0"/>
      <SpawnInfo actor="Cultist" position="32,71,2" orientation="260,0,0"/>
    </SpawnInfos>
  </MapDefinition>
</Definitions>
