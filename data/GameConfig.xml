<GameConfig defaultMap="Crypt" playerActor="Warden" gameMusic="music/crypt.ogg" musicVolume="0.35" gravity="14"/>
