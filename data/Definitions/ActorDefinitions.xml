<Definitions>
  <ActorDefinition name="SpawnPoint"/>

  <ActorDefinition name="Warden" faction="Warden" health="100" visible="true" canBePossessed="true" corpseLifetime="2">
    <Collision radius="0.25" height="0.85" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="4" runSpeed="7" turnSpeed="220" drag="22"
             airControl="0.22" keepsMomentum="true" jumpSpeed="4.2" slideSpeed="10"/>
    <Camera eyeHeight="0.7" cameraFOV="70" sprintFOV="6" landingDip="0.06" lean="1.2" weaponSway="1"/>
    <Visuals model="models/warden.glb" renderLit="true">
      <AnimationGroup name="Walk" playbackMode="Loop" scaleBySpeed="true"/>
      <AnimationGroup name="Idle" playbackMode="Loop"/>
      <AnimationGroup name="Attack"/>
      <AnimationGroup name="Hurt"/>
      <AnimationGroup name="Death"/>
    </Visuals>
    <Sounds>
      <Sound sound="Hurt" name="sounds/warden_hurt_1.wav"/>
      <Sound sound="Hurt" name="sounds/warden_hurt_2.wav"/>
      <Sound sound="Hurt" name="sounds/warden_hurt_3.wav"/>
      <Sound sound="Death" name="sounds/warden_death.wav"/>
      <Sound sound="Jump" name="sounds/warden_jump.wav"/>
      <Sound sound="Land" name="sounds/warden_land.wav"/>
      <Sound sound="Step" name="sounds/step_1.wav"/>
      <Sound sound="Step" name="sounds/step_2.wav"/>
      <Sound sound="Step" name="sounds/step_3.wav"/>
      <Sound sound="Step" name="sounds/step_4.wav"/>
    </Sounds>
    <Inventory>
      <Weapon name="Mace"/>
      <Weapon name="Revolver" isInHand="true"/>
      <Weapon name="Scattergun" isOwned="false"/>
      <Weapon name="Arc Caster" isOwned="false"/>
      <Weapon name="Lance" isOwned="false"/>
      <Weapon name="Mortar" isOwned="false"/>
    </Inventory>
    <Items>
      <Item name="Bullets" amount="42"/>
    </Items>
    <Spells>
      <Spell name="Fireball"/>
      <Spell name="Frost Nova"/>
      <Spell name="Chain Lightning"/>
      <Spell name="Bulwark"/>
    </Spells>
  </ActorDefinition>

  <!-- Effects -->
  <ActorDefinition name="BulletHit" visible="true" dieOnSpawn="true" corpseLifetime="0.3">
    <Visuals spriteSheet="sprites/shots.png" size="0.4,0.4" billboardType="FullOpposing">
      <AnimationGroup name="Death" frameName="bullet_puff" secondsPerFrame="0.06"/>
    </Visuals>
    <Sounds>
      <Sound sound="Death" name="sounds/bullet_hit_1.wav"/>
      <Sound sound="Death" name="sounds/bullet_hit_2.wav"/>
      <Sound sound="Death" name="sounds/bullet_hit_3.wav"/>
    </Sounds>
    <Emit on="Death" emitter="Chips"/>
  </ActorDefinition>
  <ActorDefinition name="BloodSplatter" visible="true" dieOnSpawn="true" corpseLifetime="0.3">
    <Visuals spriteSheet="sprites/shots.png" size="0.7,0.7" billboardType="FullOpposing">
      <AnimationGroup name="Death" frameName="blood" secondsPerFrame="0.06"/>
    </Visuals>
    <Sounds>
      <Sound sound="Death" name="sounds/flesh_hit_1.wav"/>
      <Sound sound="Death" name="sounds/flesh_hit_2.wav"/>
    </Sounds>
    <Emit on="Death" emitter="Blood"/>
  </ActorDefinition>
</Definitions>
