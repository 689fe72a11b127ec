<Definitions>
  <!-- Each sheet has 50 units of arm below its pivot, so that bobbing never shows the cut. -->

  <!-- Exact at any range: three shots to a Demon. -->
  <WeaponDefinition name="Revolver" refireTime="0.4" switchTime="0.25"
                    ammo="Bullets" preference="2" boostedBy="Fury" boost="3"
                    rayCount="1" rayCone="0" rayRange="60" rayDamage="34~42" rayImpulse="4" rayCarveRadius="0.17"
                    magazine="6" reloadTime="1" recoil="1.4" altFire="Revolver fan">
    <Flash color="255,200,120" intensity="1.6" radius="5" seconds="0.07"/>
    <HUD iconTexture="hud/revolver.png" reticleTexture="hud/crosshair.png" reticleSize="30,30"
         spriteSize="1000,550" spritePivot="0.45,0.091">
      <Animation name="Idle" spriteSheet="sprites/revolver.png" frameName="idle"/>
      <Animation name="Attack" spriteSheet="sprites/revolver.png" frameName="attack" secondsPerFrame="0.06"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/revolver_fire_*.ogg"/>
      <Sound sound="Equip" name="sounds/revolver_equip_*.ogg"/>
      <Sound sound="Reload" name="sounds/revolver_equip_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <!-- Steady damage at any range, if the bolts land. -->
  <WeaponDefinition name="Arc Caster" refireTime="0.11" switchTime="0.3"
                    ammo="Charges" preference="4" boostedBy="Fury" boost="3"
                    projectileCount="1" projectileActor="ArcBolt" projectileCone="5" projectileSpeed="18"
                    recoil="0.25" altFire="Arc orb">
    <Flash color="80,180,255" intensity="0.9" radius="3.5" seconds="0.1"/>
    <HUD iconTexture="hud/arc_caster.png" reticleTexture="hud/crosshair.png" reticleSize="30,30"
         spriteSize="1000,550" spritePivot="0.45,0.091">
      <Animation name="Idle" spriteSheet="sprites/arc_caster.png" frameName="idle" secondsPerFrame="0.12"/>
      <Animation name="Attack" spriteSheet="sprites/arc_caster.png" frameName="attack" secondsPerFrame="0.037"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/arc_caster_fire_*.ogg"/>
      <Sound sound="Equip" name="sounds/arc_caster_equip_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <!-- One shot to a Demon, if it is close enough to take them all. -->
  <WeaponDefinition name="Scattergun" refireTime="0.72" switchTime="0.3"
                    ammo="Shells" preference="5" boostedBy="Fury" boost="3"
                    rayCount="12" rayCone="10" rayRange="24" rayDamage="10~12" rayImpulse="0.9" raysLandTogether="true"
                    rayCarveRadius="0.15" recoil="3" push="1.5" altFire="Both barrels">
    <Flash color="255,190,110" intensity="2.2" radius="6" seconds="0.09"/>
    <HUD iconTexture="hud/scattergun.png" reticleTexture="hud/crosshair.png" reticleSize="30,30"
         spriteSize="1000,550" spritePivot="0.45,0.091">
      <Animation name="Idle" spriteSheet="sprites/scattergun.png" frameName="idle"/>
      <Animation name="Attack" spriteSheet="sprites/scattergun.png" frameName="attack" secondsPerFrame="0.08"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/scattergun_fire_*.ogg"/>
      <Sound sound="Equip" name="sounds/scattergun_equip_*.ogg"/>
      <Sound sound="Hit" name="sounds/scattergun_hit_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <!-- The hardest single hit, at any range. It shares the Arc Caster's jars. -->
  <WeaponDefinition name="Lance" refireTime="1.1" switchTime="0.3"
                    ammo="Charges" ammoUse="10" preference="3" boostedBy="Fury" boost="3"
                    rayCount="1" rayCone="0" rayRange="120" rayDamage="130~150" rayImpulse="10" rayMark="LanceHit"
                    rayPierce="8" rayCarveRadius="0.5" recoil="2.5" altFire="Lance of frost">
    <Flash color="200,140,255" intensity="2" radius="6" seconds="0.18"/>
    <HUD iconTexture="hud/lance.png" reticleTexture="hud/crosshair.png" reticleSize="30,30"
         spriteSize="1000,550" spritePivot="0.45,0.091">
      <Animation name="Idle" spriteSheet="sprites/lance.png" frameName="idle"/>
      <Animation name="Attack" spriteSheet="sprites/lance.png" frameName="attack" secondsPerFrame="0.11"/>
    </HUD>
    <Emit on="Ray" emitter="LanceBeam" height="-0.12" forward="0.8"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/lance_fire_*.ogg"/>
      <Sound sound="Equip" name="sounds/lance_equip_*.ogg"/>
      <Sound sound="WindUp" name="sounds/lance_windup_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <!-- Clears a crowd, and hurts its wielder too, so it is never drawn unasked. -->
  <WeaponDefinition name="Mortar" refireTime="1" switchTime="0.4"
                    ammo="Bombs" preference="0" boostedBy="Fury" boost="3"
                    projectileCount="1" projectileActor="MortarBomb" projectileSpeed="20" projectileLift="2.2"
                    recoil="3" altFire="Bouncing bomb">
    <Flash color="255,150,60" intensity="2.2" radius="6" seconds="0.14"/>
    <HUD iconTexture="hud/mortar.png" reticleTexture="hud/crosshair.png" reticleSize="30,30"
         spriteSize="1000,550" spritePivot="0.45,0.091">
      <Animation name="Idle" spriteSheet="sprites/mortar.png" frameName="idle"/>
      <Animation name="Attack" spriteSheet="sprites/mortar.png" frameName="attack" secondsPerFrame="0.08"/>
    </HUD>
    <Sounds>
      <Sound sound="Fire" name="sounds/mortar_fire_*.ogg"/>
      <Sound sound="Equip" name="sounds/mortar_equip_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <!-- Outreaches a Demon's claws and throws a whole pack back. The strike is the third frame. -->
  <WeaponDefinition name="Mace" refireTime="0.55" windUpTime="0.14" switchTime="0.2"
                    preference="1" boostedBy="Fury" boost="3"
                    meleeCount="1" meleeArc="110" meleeRange="1.5" meleeDamage="60~74" meleeImpulse="14"
                    meleeCarveRadius="0.62" altFire="Mace slam">
    <HUD iconTexture="hud/mace.png" reticleTexture="hud/crosshair.png" reticleSize="30,30"
         spriteSize="1300,700" spritePivot="0.423,0.071">
      <Animation name="Idle" spriteSheet="sprites/mace.png" frameName="idle"/>
      <Animation name="Attack" spriteSheet="sprites/mace.png" frameName="attack" secondsPerFrame="0.07"/>
    </HUD>
    <Emit on="Hit" emitter="Blood" height="0.6"/>
    <Sounds>
      <Sound sound="Fire" name="sounds/mace_fire_*.ogg"/>
      <Sound sound="Equip" name="sounds/mace_equip_*.ogg"/>
      <Sound sound="WindUp" name="sounds/mace_windup_*.ogg"/>
      <Sound sound="Hit" name="sounds/mace_hit_*.ogg"/>
    </Sounds>
  </WeaponDefinition>

  <!-- Alternate fires. Each gives up something to be better at one thing. -->
  <WeaponDefinition name="Mace slam" extends="Mace" refireTime="1.1" windUpTime="0.3" inflicts="Stunned" recoil="3"
                    meleeArc="50" meleeDamage="150~170" meleeImpulse="3" meleeCarveRadius="0.85">
    <HUD>
      <Animation name="Attack" spriteSheet="sprites/mace.png" frameName="attack" secondsPerFrame="0.14"/>
    </HUD>
  </WeaponDefinition>
  <WeaponDefinition name="Revolver fan" extends="Revolver" refireTime="0.19" rayCone="7" rayDamage="26~32" recoil="1.1">
    <HUD>
      <Animation name="Attack" spriteSheet="sprites/revolver.png" frameName="attack" secondsPerFrame="0.035"/>
    </HUD>
  </WeaponDefinition>
  <WeaponDefinition name="Both barrels" extends="Scattergun" refireTime="1.2" ammoUse="2" rayCount="24" rayCone="18"
                    recoil="6" push="7"/>
  <WeaponDefinition name="Arc orb" extends="Arc Caster" refireTime="0.8" ammoUse="8" recoil="2"
                    projectileActor="ArcOrb" projectileCone="0" projectileSpeed="10"/>
  <WeaponDefinition name="ArcShock" inflicts="Stunned" effect="ChainLightning">
    <Blast damage="45" range="2.5" carveRadius="0.5" sparesFriends="true"/>
  </WeaponDefinition>
  <WeaponDefinition name="Lance of frost" extends="Lance" refireTime="0.5" ammoUse="3" rayDamage="30~36"
                    rayImpulse="2" rayCarveRadius="0" recoil="1" inflicts="Slowed" rayMark="FrostHit">
    <Flash color="130,210,255" intensity="1.2" radius="5" seconds="0.12"/>
    <Emit on="Ray" emitter="Lightning" height="-0.12" forward="0.8"/>
  </WeaponDefinition>
  <WeaponDefinition name="Bouncing bomb" extends="Mortar" refireTime="0.75" projectileActor="BouncingBomb"
                    projectileSpeed="11"/>

  <WeaponDefinition name="PowderBlast">
    <Blast damage="120" range="2.6" impulse="12" lift="5.5" selfDamage="0.25" carveRadius="1.15"/>
  </WeaponDefinition>
</Definitions>
