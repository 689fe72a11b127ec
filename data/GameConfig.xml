<GameConfig defaultMap="Crypt" playerActor="Warden" gravity="14" material="Stone" hitFlash="0.5"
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
</GameConfig>
