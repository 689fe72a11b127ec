<Definitions>
  <ActorDefinition name="SpawnPoint"/>

  <ActorDefinition name="Warden" extends="Flesh" faction="Warden" health="100" visible="true" canBePossessed="true" corpseLifetime="2">
    <Collision radius="0.25" height="0.85" collidesWithWorld="true" collidesWithActors="true"/>
    <Physics simulated="true" walkSpeed="4" runSpeed="7" turnSpeed="220" drag="22"
             airControl="0.22" keepsMomentum="true" jumpSpeed="4.2" slideSpeed="10"/>
    <Camera eyeHeight="0.7" cameraFOV="70" sprintFOV="6" landingDip="0.06" lean="1.2" weaponSway="1"
            bob="0.025" shake="1.6"/>
    <Visuals model="models/warden.glb" renderLit="true">
      <AnimationGroup name="Walk" playbackMode="Loop" scaleBySpeed="true"/>
      <AnimationGroup name="Idle" playbackMode="Loop"/>
      <AnimationGroup name="Attack"/>
      <AnimationGroup name="Hurt"/>
      <AnimationGroup name="Death"/>
    </Visuals>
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
    <Sounds>
      <Sound sound="Hurt" name="sounds/warden_hurt_*.ogg"/>
      <Sound sound="Death" name="sounds/warden_death_*.ogg"/>
      <Sound sound="Gib" name="sounds/warden_gib_*.ogg"/>
      <Sound sound="Jump" name="sounds/warden_jump_*.ogg"/>
      <Sound sound="Land" name="sounds/warden_land_*.ogg"/>
      <Sound sound="Step" name="sounds/warden_step_*.ogg"/>
      <Sound sound="Slide" name="sounds/warden_land_*.ogg"/>
    </Sounds>
  </ActorDefinition>

  <!-- Effects -->
  <ActorDefinition name="BulletHit" visible="true" dieOnSpawn="true" corpseLifetime="0.3">
    <Visuals spriteSheet="sprites/shots.png" size="0.4,0.4" billboardType="FullOpposing">
      <AnimationGroup name="Death" frameName="bullet_puff" secondsPerFrame="0.06"/>
    </Visuals>
    <Emit on="Death" emitter="Chips"/>
    <Sounds>
      <Sound sound="Death" name="sounds/revolver_hit_*.ogg"/>
    </Sounds>
  </ActorDefinition>
  <ActorDefinition name="BloodSplatter" visible="true" dieOnSpawn="true" corpseLifetime="0.3">
    <Visuals spriteSheet="sprites/shots.png" size="0.7,0.7" billboardType="FullOpposing">
      <AnimationGroup name="Death" frameName="blood" secondsPerFrame="0.06"/>
    </Visuals>
    <Emit on="Death" emitter="Blood"/>
    <Sounds>
      <Sound sound="Death" name="sounds/flesh_hit_*.ogg"/>
    </Sounds>
  </ActorDefinition>
</Definitions>
