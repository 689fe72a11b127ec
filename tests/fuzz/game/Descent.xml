<Definitions>
  <WeaponDefinition name="Beam" refireTime="0.05" rayCount="1" rayRange="9" rayDamage="12"/>
  <GunModDefinition name="Core" slot="core" weapon="Beam"/>
  <GunModDefinition name="Twin" slot="pattern"><Tuning shots="2" cone="9" burst="2"/><Hook on="hit" chance="0.5" spawns="Omen"/></GunModDefinition>
  <WeaponDefinition name="Gun"><Mods><Mod name="Core"/><Mod name="Twin"/></Mods></WeaponDefinition>
  <ItemDefinition name="Fang" limit="9" description="Heals."><Tuning damage="1.2"/><Hook on="kill" recharge="1"><Gives health="1"/></Hook></ItemDefinition>
  <ActorDefinition name="Omen" dieOnSpawn="true"/>
  <ActorDefinition name="TwinMod"><Collision radius="0.3" height="0.3"/><Pickup gunMod="Twin" isChosen="true"/></ActorDefinition>
  <ActorDefinition name="FangPrize"><Collision radius="0.3" height="0.3"/><Pickup isChosen="true" isExclusive="true"><Item name="Fang"/></Pickup></ActorDefinition>
  <ActorDefinition name="Delver" extends="Marine"><Physics runSpeed="30" drag="30"/><Items><Item name="Fang"/></Items><Inventory><Weapon name="Gun"/></Inventory></ActorDefinition>
  <TileDefinition name="Seal" extends="Floor" tag="Seal"/>
  <ThemeDefinition name="Crypt" rock="Wall" passage="Floor" jamb="Wall" gate="Seal">
    <Legend>
      <Glyph symbol="#" tile="Wall"/><Glyph symbol="." tile="Floor"/><Glyph symbol="+" tile="Floor" mark="door"/>
      <Glyph symbol="e" tile="Floor" mark="foe"/><Glyph symbol="h" tile="Floor" mark="heart"/>
    </Legend>
  </ThemeDefinition>
  <RoomDefinition name="Hall" role="hall"><Rows>
    ##++##
    #e...#
    +.hh.+
    +.hh.+
    #...e#
    ##++##
  </Rows></RoomDefinition>
  <RoomDefinition name="Arena" extends="Hall" role="arena"/>
  <RoomDefinition name="Start" extends="Hall" role="start"/>
  <RoomDefinition name="End" extends="Hall" role="end"/>
  <RoomDefinition name="Vault" extends="Hall" role="vault"/>
  <RoomDefinition name="Lair" extends="Hall" role="lair"/>
  <MapDefinition name="Depth">
    <Floor arenas="1" optionalArenas="0" vaults="0" loops="0" waves="2" waveBudget="2" hallBudget="1" gifts="1" boss="Demon">
      <Theme name="Crypt"/>
      <Foes><Foe actor="Demon"/></Foes>
    </Floor>
  </MapDefinition>
  <ModeDefinition name="descent" playerActor="Delver">
    <Map name="Depth"/>
    <Descent omen="Omen" warningTime="0.05" modChance="0.5" compassImage="a.png" needleImage="a.png">
      <Mods><Mod actor="TwinMod"/></Mods>
      <Items><Item actor="FangPrize"/></Items>
    </Descent>
  </ModeDefinition>
</Definitions>
