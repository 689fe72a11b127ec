<Definitions>
  <ActorDefinition name="Marine" extends="Marine"><Pickup isAlwaysTaken="true"/></ActorDefinition>
</Definitions>
