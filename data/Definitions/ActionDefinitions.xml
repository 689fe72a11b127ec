<Definitions>
  <!-- A trigger names one of these, and acts on the sectors with its target as their tag, or else on its own:
         <TileDefinition name="Gate" extends="Flagstones" ceilingHeight="0">
           <Trigger on="use" action="Door" repeats="true" by="anyone"/>
         </TileDefinition> -->

  <!-- A shut door is a sector whose ceiling is at its floor. It stops just short of the lintel. -->
  <ActionDefinition name="OpenDoor">
    <Move plane="ceiling" to="lowestCeiling" offset="-0.0625" speed="2"/>
    <Sounds>
      <Sound sound="Start" name="sounds/door_start_*.ogg"/>
      <Sound sound="Stop" name="sounds/door_stop_*.ogg"/>
      <Sound sound="Return" name="sounds/door_return_*.ogg"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="Door" extends="OpenDoor">
    <Move returns="true" backTo="floor" wait="4" isReversible="true" whenBlocked="reverse"/>
  </ActionDefinition>
  <ActionDefinition name="OpenSecretDoor" extends="OpenDoor" isHidden="true"/>
  <ActionDefinition name="CloseDoor">
    <Move plane="ceiling" to="floor" speed="2"/>
    <Sounds>
      <Sound sound="Start" name="sounds/door_return_*.ogg"/>
      <Sound sound="Stop" name="sounds/door_stop_*.ogg"/>
    </Sounds>
  </ActionDefinition>

  <!-- A lift rests at the top. -->
  <ActionDefinition name="Lift">
    <Move to="lowestFloor" speed="2" returns="true" wait="3" whenBlocked="reverse"/>
    <Sounds>
      <Sound sound="Start" name="sounds/lift_start_*.ogg"/>
      <Sound sound="Stop" name="sounds/lift_stop_*.ogg"/>
      <Sound sound="Return" name="sounds/lift_return_*.ogg"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="LowerFloor">
    <Move to="lowestFloor" speed="1"/>
    <Sounds>
      <Sound sound="Start" name="sounds/stone_start_*.ogg"/>
      <Sound sound="Stop" name="sounds/stone_stop_*.ogg"/>
    </Sounds>
  </ActionDefinition>
  <ActionDefinition name="RaiseFloor">
    <Move to="nextFloorUp" speed="1"/>
    <Sounds>
      <Sound sound="Start" name="sounds/stone_start_*.ogg"/>
      <Sound sound="Stop" name="sounds/stone_stop_*.ogg"/>
    </Sounds>
  </ActionDefinition>

  <!-- Each target is a step, and the nearest to the trigger is the lowest. Their tile needs isSeparate. -->
  <ActionDefinition name="Stairs">
    <Move offset="0.25" stair="0.25" speed="0.5"/>
    <Sounds>
      <Sound sound="Start" name="sounds/stone_start_*.ogg"/>
      <Sound sound="Stop" name="sounds/stone_stop_*.ogg"/>
    </Sounds>
  </ActionDefinition>

  <ActionDefinition name="Crusher">
    <Move plane="ceiling" to="floor" offset="0.125" speed="1" cycles="true" whenBlocked="crush"
          crushSpeed="0.125"/>
    <Sounds>
      <Sound sound="Start" name="sounds/stone_start_*.ogg"/>
      <Sound sound="Stop" name="sounds/stone_stop_*.ogg"/>
      <Sound sound="Return" name="sounds/stone_return_*.ogg"/>
    </Sounds>
  </ActionDefinition>

  <!-- To the spot whose group is the target, or else to one that stands in the target sector. -->
  <ActorDefinition name="TeleportSpot"/>
  <ActionDefinition name="Teleport">
    <Teleport spot="TeleportSpot" pause="0.25"/>
  </ActionDefinition>

  <ActionDefinition name="LightsOn">
    <SetLight to="level" level="1"/>
  </ActionDefinition>

  <!-- They lead to the map's next and secretNext. -->
  <ActionDefinition name="Exit" exit="normal"/>
  <ActionDefinition name="SecretExit" exit="secret"/>
</Definitions>
