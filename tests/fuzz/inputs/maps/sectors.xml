<MapDefinition name="Sectors" skyTexture="a.png" next="Cell">
  <Sectors>
    <Sector points="0,0 6,0 6,4 3,5 0,4" tile="Floor" ceilingHeight="3" isSky="true">
      <Hole points="4,3 5,3 4.5,3.5"/>
      <Part points="7,0 8,0 8,1"/>
    </Sector>
    <Sector points="2,0 3,0 3,4 2,4" tile="Floor" floorHeight="0.25" ceilingHeight="3" tag="A">
      <Slab bottom="1.25" top="1.5"/>
      <Trigger on="cross" action="Crush"/>
    </Sector>
    <Sector points="2.5,1 5,0.5 4,2.5" tile="Floor" floorHeight="-0.5" damage="3" tag="B"/>
    <Sector points="0,3 1,3 1,4" tile="Wall"/>
  </Sectors>
  <Lines>
    <Line from="1.5,0" to="1.5,3" middleTexture="a.png" opacity="0.5" muffles="true" scroll="1,0"><Trigger on="cross" action="Stairs" target="B"/></Line>
    <Line from="0,0" to="6,0" align="pegged" tag="C"><Trigger on="shoot" action="Door" target="A"/></Line>
  </Lines>
  <Volumes><Volume from="3.5,1,0" to="3.75,1.25,1" material="Stone"/><Volume from="3.5,1,0.5" to="3.6,1.1,0.6" isHollow="true"/></Volumes>
  <Probes><Probe position="1,1,1"/></Probes>
  <Routes><Route group="A"><Waypoint position="5,2,0"/><Waypoint position="1,2,0"/></Route></Routes>
  <SpawnInfos>
    <SpawnInfo actor="SpawnPoint" position="1,1,0"/>
    <SpawnInfo actor="Hunter" position="5.5,2,0" velocity="0,1,0"/>
    <SpawnInfo actor="Guard" position="5.5,3,0" group="A"/>
  </SpawnInfos>
</MapDefinition>
