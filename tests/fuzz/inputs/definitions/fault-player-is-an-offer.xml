<Definitions>
  <ActorDefinition name="Marine" extends="Marine"><Pickup isChosen="true" isAlwaysTaken="true"/></ActorDefinition>
</Definitions>
