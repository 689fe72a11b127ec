<GameConfig defaultMap="Crypt" healthIcon="hud/health.png" armorIcon="hud/armor.png" killsIcon="hud/kills.png" playerActor="Warden" gameMusic="music/crypt.ogg" musicVolume="0.35" gravity="14"/>
