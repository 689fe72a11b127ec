<GameConfig defaultMap="Undercroft" playerActor="Warden" gravity="14" material="Stone" hitFlash="0.5"
            healthIcon="hud/health.png" armorIcon="hud/armor.png" killsIcon="hud/kills.png"
            titleMap="Crypt" titlePosition="30.5,12,0.9" titleAngles="108,-6"
            gameMusic="music/crypt.ogg" mainMenuMusic="music/title.ogg" musicVolume="0.35">
  <Skill level="1" damageTaken="0.4" ammo="2" enemySpeed="0.8" enemyRefire="1.5"/>
  <Skill level="2" damageTaken="0.7" ammo="1.5" enemySpeed="0.9" enemyRefire="1.2"/>
  <Skill level="4" damageTaken="1.3" enemySpeed="1.1" enemyRefire="0.85"/>
  <Skill level="5" damageTaken="1.7" enemySpeed="1.25" enemyRefire="0.65"/>
  <Sounds>
    <Sound sound="Switch" name="sounds/lever_switch_*.ogg"/>
    <Sound sound="Locked" name="sounds/door_locked_*.ogg"/>
    <Sound sound="Secret" name="sounds/warden_secret_*.ogg"/>
  </Sounds>
  <Captions>
    <Caption for="Alert" text="{} wakes"/>
    <Caption for="Roam" text="{} prowls"/>
    <Caption for="WindUp" text="{} readies an attack"/>
    <Caption for="Fire" text="{} attacks"/>
    <Caption for="Hurt" text="{} is hurt"/>
    <Caption for="Death" text="{} dies"/>
    <Caption for="Gib" text="{} bursts"/>
    <Caption for="Land" text="{} lands"/>
    <Caption for="Pickup" text="{} takes something"/>
    <Caption for="Reload" text="{} reloads"/>
    <Caption for="Bounce" text="{} bounces"/>
    <Caption for="Hit" text=""/>
    <Caption for="Equip" text=""/>
    <Caption for="Alive" text=""/>
    <Caption for="Switch" text="Switch clicks"/>
    <Caption for="Locked" text=""/>
    <Caption for="Secret" text=""/>
    <Caption for="Step" text="Footsteps"/>
    <Caption for="Jump" text="{} jumps"/>
    <Caption for="Slide" text="{} slides"/>
    <Caption for="*_hit_*" text=""/>
    <Caption for="*fireball_hit*" text="Fire bursts"/>
    <Caption for="*arc_caster_hit*" text="Lightning cracks"/>
    <Caption for="*mortar_hit*" text="Explosion"/>
    <Caption for="*explosion_blast*" text="Explosion"/>
    <Caption for="*door_start*" text="Door opens"/>
    <Caption for="*door_return*" text="Door closes"/>
    <Caption for="*door_stop*" text=""/>
    <Caption for="*gate_start*" text="Gate slams"/>
    <Caption for="*gate_return*" text="Gate opens"/>
    <Caption for="*lift_*" text="Lift moves"/>
    <Caption for="*lift_stop*" text="Lift stops"/>
    <Caption for="*stone_*" text="Stone grinds"/>
    <Caption for="*stone_stop*" text=""/>
    <Caption for="*teleport_*" text="Teleport"/>
    <Caption for="*masonry_death*" text="Stone breaks"/>
    <Caption for="*masonry_start*" text="Something collapses"/>
    <Caption for="*masonry_land*" text="Rubble lands"/>
    <Caption for="*timber_death*" text="Wood splinters"/>
  </Captions>
</GameConfig>
