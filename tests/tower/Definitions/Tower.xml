<!-- A tower on four pillars with three Demons under it, and a Spider behind a wall. topple.txt brings both down. -->
<Definitions>
  <ActorDefinition name="Sleeper" extends="Demon">
    <AI aiEnabled="false"/>
  </ActorDefinition>
  <ActorDefinition name="Prowler" extends="Spider">
    <AI behavior="hunt" hearingRadius="60"/>
  </ActorDefinition>

  <MapDefinition name="Tower" extends="UnderEmbers" ambientIntensity="0.6">
    <Legend>
      <Glyph symbol="#" tile="AshRim"/>
      <Glyph symbol="." tile="Ash"/>
      <Glyph symbol="%" tile="LowCrumblingWall"/>
      <Glyph symbol="*" tile="Ash" actor="Brazier"/>
      <Glyph symbol="z" tile="Ash" actor="Sleeper" yaw="180"/>
      <Glyph symbol="s" tile="Ash" actor="Prowler" yaw="270"/>
    </Legend>
    <Rows>
      ##################
      #...s....#########
      #.*......#########
      #%%%%%%%%#########
      #................#
      #.......*........#
      #................#
      #...........z....#
      #..........z.....#
      #............z...#
      #................#
      #.......*........#
      #................#
      ##################
    </Rows>
    <Volumes>
      <Volume from="10,3,0" to="10.5,3.5,2"/>
      <Volume from="14.5,3,0" to="15,3.5,2"/>
      <Volume from="10,7.5,0" to="10.5,8,2"/>
      <Volume from="14.5,7.5,0" to="15,8,2"/>
      <Volume from="10,3,2" to="15,8,4"/>
      <Volume from="10.375,3.375,2.375" to="14.625,7.625,4" isHollow="true"/>
      <Volume from="10,4,3" to="15,4.75,4" isHollow="true"/>
      <Volume from="10,6.25,3" to="15,7,4" isHollow="true"/>
      <Volume from="12,3,3" to="13,8,4" isHollow="true"/>
    </Volumes>
    <SpawnInfos>
      <SpawnInfo actor="SpawnPoint" position="3.5,5.5,0"/>
      <SpawnInfo actor="LancePickup" position="3.5,5.5,0"/>
      <SpawnInfo actor="MortarPickup" position="3.5,5.5,0"/>
      <SpawnInfo actor="ChargeJar" position="3.5,5.5,0"/>
      <SpawnInfo actor="ChargeJar" position="3.5,5.5,0"/>
    </SpawnInfos>
  </MapDefinition>
  <TileDefinition name="LowCrumblingWall" extends="CrumblingWall" tileHeight="2.5"/>
</Definitions>
