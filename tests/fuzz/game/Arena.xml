<Definitions>
  <ActorDefinition name="Flask"><Collision radius="0.3" height="0.3"/><Pickup health="5" isAlwaysTaken="true"/></ActorDefinition>
  <ActorDefinition name="Duellist" extends="Marine" health="8"/>
  <MapDefinition name="Pit" extends="Cell">
    <Rows>
      @..@
      @.@.
    </Rows>
    <SpawnInfos><SpawnInfo actor="Flask" position="1.5,1,0"/></SpawnInfos>
  </MapDefinition>
  <ModeDefinition name="arena" bots="2" playerActor="Duellist">
    <Arena scoreLimit="20" timeLimit="60" shieldTime="0.05" itemTime="0.1">
      <Team name="Sun"/><Team name="Moon" color="0,0,255"/>
      <Bots><Bot name="Alder"/></Bots>
    </Arena>
    <Map name="Pit"/>
  </ModeDefinition>
</Definitions>
