<Definitions>
  <!-- A WAD's map starts from the template of its name, or else from WadMap. -->
  <MapDefinition name="WadMap" isTemplate="true" skyTexture="wad/textures/SKY1" ambientIntensity="1"
                 sunIntensity="0" specular="0.05"
                 bumpiness="0.8"/>
  <MapDefinition name="E1M1" extends="WadMap" isTemplate="true" music="wad/D_E1M1" next="E1M2"
                 secretNext="E1M9"/>
  <MapDefinition name="E1M2" extends="WadMap" isTemplate="true" music="wad/D_E1M2" next="E1M3"
                 secretNext="E1M9"/>
  <MapDefinition name="E1M3" extends="WadMap" isTemplate="true" music="wad/D_E1M3" next="E1M4"
                 secretNext="E1M9"/>
  <MapDefinition name="E1M4" extends="WadMap" isTemplate="true" music="wad/D_E1M4" next="E1M5"
                 secretNext="E1M9"/>
  <MapDefinition name="E1M5" extends="WadMap" isTemplate="true" music="wad/D_E1M5" next="E1M6"
                 secretNext="E1M9"/>
  <MapDefinition name="E1M6" extends="WadMap" isTemplate="true" music="wad/D_E1M6" next="E1M7"
                 secretNext="E1M9"/>
  <MapDefinition name="E1M7" extends="WadMap" isTemplate="true" music="wad/D_E1M7" next="E1M8"
                 secretNext="E1M9"/>
  <MapDefinition name="E1M8" extends="WadMap" isTemplate="true" music="wad/D_E1M8">
    <Triggers>
      <Trigger on="lastDeath" actor="BaronOfHell" action="FloorToLowest" target="666"/>
    </Triggers>
  </MapDefinition>
  <MapDefinition name="E1M9" extends="WadMap" isTemplate="true" music="wad/D_E1M9" next="E1M4"/>
  <MapDefinition name="E2M1" extends="WadMap" isTemplate="true" music="wad/D_E2M1"
                 skyTexture="wad/textures/SKY2" next="E2M2" secretNext="E2M9"/>
  <MapDefinition name="E2M2" extends="WadMap" isTemplate="true" music="wad/D_E2M2"
                 skyTexture="wad/textures/SKY2" next="E2M3" secretNext="E2M9"/>
  <MapDefinition name="E2M3" extends="WadMap" isTemplate="true" music="wad/D_E2M3"
                 skyTexture="wad/textures/SKY2" next="E2M4" secretNext="E2M9"/>
  <MapDefinition name="E2M4" extends="WadMap" isTemplate="true" music="wad/D_E2M4"
                 skyTexture="wad/textures/SKY2" next="E2M5" secretNext="E2M9"/>
  <MapDefinition name="E2M5" extends="WadMap" isTemplate="true" music="wad/D_E2M5"
                 skyTexture="wad/textures/SKY2" next="E2M6" secretNext="E2M9"/>
  <MapDefinition name="E2M6" extends="WadMap" isTemplate="true" music="wad/D_E2M6"
                 skyTexture="wad/textures/SKY2" next="E2M7" secretNext="E2M9"/>
  <MapDefinition name="E2M7" extends="WadMap" isTemplate="true" music="wad/D_E2M7"
                 skyTexture="wad/textures/SKY2" next="E2M8" secretNext="E2M9"/>
  <MapDefinition name="E2M8" extends="WadMap" isTemplate="true" music="wad/D_E2M8"
                 skyTexture="wad/textures/SKY2">
    <Triggers>
      <Trigger on="lastDeath" actor="Cyberdemon" action="Exit"/>
    </Triggers>
  </MapDefinition>
  <MapDefinition name="E2M9" extends="WadMap" isTemplate="true" music="wad/D_E2M9"
                 skyTexture="wad/textures/SKY2" next="E2M6"/>
  <MapDefinition name="E3M1" extends="WadMap" isTemplate="true" music="wad/D_E3M1"
                 skyTexture="wad/textures/SKY3" next="E3M2" secretNext="E3M9"/>
  <MapDefinition name="E3M2" extends="WadMap" isTemplate="true" music="wad/D_E3M2"
                 skyTexture="wad/textures/SKY3" next="E3M3" secretNext="E3M9"/>
  <MapDefinition name="E3M3" extends="WadMap" isTemplate="true" music="wad/D_E3M3"
                 skyTexture="wad/textures/SKY3" next="E3M4" secretNext="E3M9"/>
  <MapDefinition name="E3M4" extends="WadMap" isTemplate="true" music="wad/D_E3M4"
                 skyTexture="wad/textures/SKY3" next="E3M5" secretNext="E3M9"/>
  <MapDefinition name="E3M5" extends="WadMap" isTemplate="true" music="wad/D_E3M5"
                 skyTexture="wad/textures/SKY3" next="E3M6" secretNext="E3M9"/>
  <MapDefinition name="E3M6" extends="WadMap" isTemplate="true" music="wad/D_E3M6"
                 skyTexture="wad/textures/SKY3" next="E3M7" secretNext="E3M9"/>
  <MapDefinition name="E3M7" extends="WadMap" isTemplate="true" music="wad/D_E3M7"
                 skyTexture="wad/textures/SKY3" next="E3M8" secretNext="E3M9"/>
  <MapDefinition name="E3M8" extends="WadMap" isTemplate="true" music="wad/D_E3M8"
                 skyTexture="wad/textures/SKY3">
    <Triggers>
      <Trigger on="lastDeath" actor="SpiderMastermind" action="Exit"/>
    </Triggers>
  </MapDefinition>
  <MapDefinition name="E3M9" extends="WadMap" isTemplate="true" music="wad/D_E3M9"
                 skyTexture="wad/textures/SKY3" next="E3M7"/>
  <MapDefinition name="E4M1" extends="WadMap" isTemplate="true" music="wad/D_E3M4"
                 skyTexture="wad/textures/SKY4" next="E4M2" secretNext="E4M9"/>
  <MapDefinition name="E4M2" extends="WadMap" isTemplate="true" music="wad/D_E3M2"
                 skyTexture="wad/textures/SKY4" next="E4M3" secretNext="E4M9"/>
  <MapDefinition name="E4M3" extends="WadMap" isTemplate="true" music="wad/D_E3M3"
                 skyTexture="wad/textures/SKY4" next="E4M4" secretNext="E4M9"/>
  <MapDefinition name="E4M4" extends="WadMap" isTemplate="true" music="wad/D_E1M5"
                 skyTexture="wad/textures/SKY4" next="E4M5" secretNext="E4M9"/>
  <MapDefinition name="E4M5" extends="WadMap" isTemplate="true" music="wad/D_E2M7"
                 skyTexture="wad/textures/SKY4" next="E4M6" secretNext="E4M9"/>
  <MapDefinition name="E4M6" extends="WadMap" isTemplate="true" music="wad/D_E2M4"
                 skyTexture="wad/textures/SKY4" next="E4M7" secretNext="E4M9">
    <Triggers>
      <Trigger on="lastDeath" actor="Cyberdemon" action="OpenFastDoor" target="666"/>
    </Triggers>
  </MapDefinition>
  <MapDefinition name="E4M7" extends="WadMap" isTemplate="true" music="wad/D_E2M6"
                 skyTexture="wad/textures/SKY4" next="E4M8" secretNext="E4M9"/>
  <MapDefinition name="E4M8" extends="WadMap" isTemplate="true" music="wad/D_E2M5"
                 skyTexture="wad/textures/SKY4">
    <Triggers>
      <Trigger on="lastDeath" actor="SpiderMastermind" action="FloorToLowest" target="666"/>
    </Triggers>
  </MapDefinition>
  <MapDefinition name="E4M9" extends="WadMap" isTemplate="true" music="wad/D_E1M9"
                 skyTexture="wad/textures/SKY4" next="E4M3"/>
  <MapDefinition name="MAP01" extends="WadMap" isTemplate="true" music="wad/D_RUNNIN" next="MAP02"/>
  <MapDefinition name="MAP02" extends="WadMap" isTemplate="true" music="wad/D_STALKS" next="MAP03"/>
  <MapDefinition name="MAP03" extends="WadMap" isTemplate="true" music="wad/D_COUNTD" next="MAP04"/>
  <MapDefinition name="MAP04" extends="WadMap" isTemplate="true" music="wad/D_BETWEE" next="MAP05"/>
  <MapDefinition name="MAP05" extends="WadMap" isTemplate="true" music="wad/D_DOOM" next="MAP06"/>
  <MapDefinition name="MAP06" extends="WadMap" isTemplate="true" music="wad/D_THE_DA" next="MAP07"/>
  <MapDefinition name="MAP07" extends="WadMap" isTemplate="true" music="wad/D_SHAWN" next="MAP08">
    <Triggers>
      <Trigger on="lastDeath" actor="Fatso" action="FloorToLowest" target="666"/>
      <Trigger on="lastDeath" actor="Arachnotron" action="FloorUpByTexture" target="667"/>
    </Triggers>
  </MapDefinition>
  <MapDefinition name="MAP08" extends="WadMap" isTemplate="true" music="wad/D_DDTBLU" next="MAP09"/>
  <MapDefinition name="MAP09" extends="WadMap" isTemplate="true" music="wad/D_IN_CIT" next="MAP10"/>
  <MapDefinition name="MAP10" extends="WadMap" isTemplate="true" music="wad/D_DEAD" next="MAP11"/>
  <MapDefinition name="MAP11" extends="WadMap" isTemplate="true" music="wad/D_STLKS2" next="MAP12"/>
  <MapDefinition name="MAP12" extends="WadMap" isTemplate="true" music="wad/D_THEDA2"
                 skyTexture="wad/textures/SKY2" next="MAP13"/>
  <MapDefinition name="MAP13" extends="WadMap" isTemplate="true" music="wad/D_DOOM2"
                 skyTexture="wad/textures/SKY2" next="MAP14"/>
  <MapDefinition name="MAP14" extends="WadMap" isTemplate="true" music="wad/D_DDTBL2"
                 skyTexture="wad/textures/SKY2" next="MAP15"/>
  <MapDefinition name="MAP15" extends="WadMap" isTemplate="true" music="wad/D_RUNNI2"
                 skyTexture="wad/textures/SKY2" next="MAP16" secretNext="MAP31"/>
  <MapDefinition name="MAP16" extends="WadMap" isTemplate="true" music="wad/D_DEAD2"
                 skyTexture="wad/textures/SKY2" next="MAP17"/>
  <MapDefinition name="MAP17" extends="WadMap" isTemplate="true" music="wad/D_STLKS3"
                 skyTexture="wad/textures/SKY2" next="MAP18"/>
  <MapDefinition name="MAP18" extends="WadMap" isTemplate="true" music="wad/D_ROMERO"
                 skyTexture="wad/textures/SKY2" next="MAP19"/>
  <MapDefinition name="MAP19" extends="WadMap" isTemplate="true" music="wad/D_SHAWN2"
                 skyTexture="wad/textures/SKY2" next="MAP20"/>
  <MapDefinition name="MAP20" extends="WadMap" isTemplate="true" music="wad/D_MESSAG"
                 skyTexture="wad/textures/SKY2" next="MAP21"/>
  <MapDefinition name="MAP21" extends="WadMap" isTemplate="true" music="wad/D_COUNT2"
                 skyTexture="wad/textures/SKY3" next="MAP22"/>
  <MapDefinition name="MAP22" extends="WadMap" isTemplate="true" music="wad/D_DDTBL3"
                 skyTexture="wad/textures/SKY3" next="MAP23"/>
  <MapDefinition name="MAP23" extends="WadMap" isTemplate="true" music="wad/D_AMPIE"
                 skyTexture="wad/textures/SKY3" next="MAP24"/>
  <MapDefinition name="MAP24" extends="WadMap" isTemplate="true" music="wad/D_THEDA3"
                 skyTexture="wad/textures/SKY3" next="MAP25"/>
  <MapDefinition name="MAP25" extends="WadMap" isTemplate="true" music="wad/D_ADRIAN"
                 skyTexture="wad/textures/SKY3" next="MAP26"/>
  <MapDefinition name="MAP26" extends="WadMap" isTemplate="true" music="wad/D_MESSG2"
                 skyTexture="wad/textures/SKY3" next="MAP27"/>
  <MapDefinition name="MAP27" extends="WadMap" isTemplate="true" music="wad/D_ROMER2"
                 skyTexture="wad/textures/SKY3" next="MAP28"/>
  <MapDefinition name="MAP28" extends="WadMap" isTemplate="true" music="wad/D_TENSE"
                 skyTexture="wad/textures/SKY3" next="MAP29"/>
  <MapDefinition name="MAP29" extends="WadMap" isTemplate="true" music="wad/D_SHAWN3"
                 skyTexture="wad/textures/SKY3" next="MAP30"/>
  <MapDefinition name="MAP30" extends="WadMap" isTemplate="true" music="wad/D_OPENIN"
                 skyTexture="wad/textures/SKY3"/>
  <MapDefinition name="MAP31" extends="WadMap" isTemplate="true" music="wad/D_EVIL"
                 skyTexture="wad/textures/SKY3" next="MAP16" secretNext="MAP32"/>
  <MapDefinition name="MAP32" extends="WadMap" isTemplate="true" music="wad/D_ULTIMA"
                 skyTexture="wad/textures/SKY3" next="MAP16"/>
</Definitions>
