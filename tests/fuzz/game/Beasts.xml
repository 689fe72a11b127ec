<Definitions>
  <ActorDefinition name="Spit" lifetime="1">
    <Collision radius="0.05" height="0.1" collidesWithWorld="true" collidesWithActors="true" damageOnCollide="2" dieOnCollide="true"/>
    <Physics simulated="true" flying="true"/>
  </ActorDefinition>
  <WeaponDefinition name="Sling" refireTime="0.2" projectileCount="2" projectileCone="20" spread="fan" projectileActor="Spit" projectileSpeed="5"><Use leading="1" sureRange="9"/></WeaponDefinition>
  <WeaponDefinition name="Pounce" refireTime="0.3"><Charge speed="7" damage="3" seconds="0.2" lift="1"/></WeaponDefinition>
  <WeaponDefinition name="Call" refireTime="0.4" raiseRange="3"><Summon count="1" distance="0.7" limit="2"><Actor name="Imp"/></Summon></WeaponDefinition>
  <ActorDefinition name="Imp" extends="Demon" health="4" riseTime="0.1" corpseLifetime="-1" overkill="0" drops="Spit" painTime="0.1">
    <Gibs><Gib actor="Spit" count="2" speed="2"/></Gibs>
  </ActorDefinition>
  <ActorDefinition name="Hunter" extends="Demon"><AI behavior="hunt" hearingRadius="9"/><Inventory><Weapon name="Pounce"/><Weapon name="Club"/></Inventory></ActorDefinition>
  <ActorDefinition name="Flier" extends="Demon"><Physics flying="true"/><AI behavior="pursue" keepDistance="2" altitude="0.5"/><Inventory><Weapon name="Sling"/></Inventory></ActorDefinition>
  <ActorDefinition name="Witch" extends="Demon" spawnActor="Imp" spawnPeriod="0.4"><Inventory><Weapon name="Call"/></Inventory></ActorDefinition>
  <ActorDefinition name="Guard" extends="Demon"><AI behavior="patrol" sightRadius="0.1"/></ActorDefinition>
  <MapDefinition name="Menagerie" ceilingHeight="2">
    <Legend>
      <Glyph symbol="." tile="Floor"/><Glyph symbol="#" tile="Wall"/><Glyph symbol="@" tile="Floor" actor="SpawnPoint"/>
      <Glyph symbol="i" tile="Floor" actor="Imp"/><Glyph symbol="h" tile="Floor" actor="Hunter"/>
      <Glyph symbol="f" tile="Floor" actor="Flier"/><Glyph symbol="w" tile="Floor" actor="Witch"/>
      <Glyph symbol="g" tile="Floor" actor="Guard"/><Glyph symbol="r" tile="Floor" actor="Guard" group="A"/>
    </Legend>
    <Rows>
      h#g.r
      .#.w.
      @i.hf
    </Rows>
    <Routes><Route group="A"><Waypoint position="4.5,2.5,0"/><Waypoint position="0.5,1.5,0" wait="1"/></Route></Routes>
  </MapDefinition>
</Definitions>
