<!-- The modes that every game has, whatever its own definitions are. The first is the default. -->
<Definitions>
  <ModeDefinition name="campaign" title="Campaign" description="Fight from map to map, alone or together."/>
</Definitions>
