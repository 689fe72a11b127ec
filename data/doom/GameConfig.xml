<GameConfig gravity="1225u" knockback="437u" pixelAspect="1.2" allowsJumping="false" dollActor="VoodooDoll"
            musicVolume="0.6">
  <Skill level="1" damageTaken="0.5" ammo="2"/>
  <Skill level="5" ammo="2"/>
  <Sounds>
    <Sound sound="Switch" name="wad/DSSWTCHN"/>
    <Sound sound="Locked" name="wad/DSNOWAY"/>
    <Sound sound="Secret" name="wad/DSGETPOW"/>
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
    <Caption for="Hit" text=""/>
    <Caption for="Equip" text=""/>
    <Caption for="Switch" text="Switch clicks"/>
    <Caption for="Locked" text=""/>
    <Caption for="Secret" text=""/>
    <Caption for="wad/DS*OPN" text="Door opens"/>
    <Caption for="wad/DS*CLS" text="Door closes"/>
    <Caption for="wad/DSPSTART" text="Lift moves"/>
    <Caption for="wad/DSPSTOP" text="Lift stops"/>
    <Caption for="wad/DSSTNMOV" text="Stone grinds"/>
    <Caption for="wad/DSTELEPT" text="Teleport"/>
    <Caption for="wad/DSFIRXPL" text="Impact"/>
    <Caption for="wad/DSBAREXP" text="Explosion"/>
    <Caption for="wad/DSRXPLOD" text="Explosion"/>
  </Captions>
  <StatusBar>
    <Part position="0,168" image="wad/STBAR"/>
    <Part position="104,168" image="wad/STARMS"/>
    <Part position="44,171" digits="wad/STTNUM" gauge="ammo"/>
    <Part position="90,171" digits="wad/STTNUM" gauge="health"/>
    <Part position="90,171" image="wad/STTPRCNT"/>
    <Part position="221,171" digits="wad/STTNUM" gauge="armor"/>
    <Part position="221,171" image="wad/STTPRCNT"/>
    <Part position="111,172" image="wad/STGNUM2" gauge="slot" slot="2" when="0"/>
    <Part position="111,172" image="wad/STYSNUM2" gauge="slot" slot="2" when="1~9"/>
    <Part position="123,172" image="wad/STGNUM3" gauge="slot" slot="3" when="0"/>
    <Part position="123,172" image="wad/STYSNUM3" gauge="slot" slot="3" when="1~9"/>
    <Part position="135,172" image="wad/STGNUM4" gauge="slot" slot="4" when="0"/>
    <Part position="135,172" image="wad/STYSNUM4" gauge="slot" slot="4" when="1~9"/>
    <Part position="111,182" image="wad/STGNUM5" gauge="slot" slot="5" when="0"/>
    <Part position="111,182" image="wad/STYSNUM5" gauge="slot" slot="5" when="1~9"/>
    <Part position="123,182" image="wad/STGNUM6" gauge="slot" slot="6" when="0"/>
    <Part position="123,182" image="wad/STYSNUM6" gauge="slot" slot="6" when="1~9"/>
    <Part position="135,182" image="wad/STGNUM7" gauge="slot" slot="7" when="0"/>
    <Part position="135,182" image="wad/STYSNUM7" gauge="slot" slot="7" when="1~9"/>
    <Part position="239,171" image="wad/STKEYS0" gauge="item" item="BlueCard" when="1"/>
    <Part position="239,181" image="wad/STKEYS1" gauge="item" item="YellowCard" when="1"/>
    <Part position="239,191" image="wad/STKEYS2" gauge="item" item="RedCard" when="1"/>
    <Part position="239,171" image="wad/STKEYS3" gauge="item" item="BlueSkull" when="1"/>
    <Part position="239,181" image="wad/STKEYS4" gauge="item" item="YellowSkull" when="1"/>
    <Part position="239,191" image="wad/STKEYS5" gauge="item" item="RedSkull" when="1"/>
    <Part position="288,173" digits="wad/STYSNUM" gauge="item" item="Bullets"/>
    <Part position="314,173" digits="wad/STYSNUM" gauge="itemLimit" item="Bullets"/>
    <Part position="288,179" digits="wad/STYSNUM" gauge="item" item="Shells"/>
    <Part position="314,179" digits="wad/STYSNUM" gauge="itemLimit" item="Shells"/>
    <Part position="288,185" digits="wad/STYSNUM" gauge="item" item="Rockets"/>
    <Part position="314,185" digits="wad/STYSNUM" gauge="itemLimit" item="Rockets"/>
    <Part position="288,191" digits="wad/STYSNUM" gauge="item" item="Cells"/>
    <Part position="314,191" digits="wad/STYSNUM" gauge="itemLimit" item="Cells"/>
    <Part position="143,168" image="wad/STFST01" gauge="health" when="80~1e9" mood="ahead"/>
    <Part position="143,168" image="wad/STFST00" gauge="health" when="80~1e9" mood="glanceRight"/>
    <Part position="143,168" image="wad/STFST02" gauge="health" when="80~1e9" mood="glanceLeft"/>
    <Part position="143,168" image="wad/STFTL00" gauge="health" when="80~1e9" mood="hurtFromLeft"/>
    <Part position="143,168" image="wad/STFTR00" gauge="health" when="80~1e9" mood="hurtFromRight"/>
    <Part position="143,168" image="wad/STFOUCH0" gauge="health" when="80~1e9" mood="shocked"/>
    <Part position="143,168" image="wad/STFEVL0" gauge="health" when="80~1e9" mood="pleased"/>
    <Part position="143,168" image="wad/STFKILL0" gauge="health" when="80~1e9" mood="fierce"/>
    <Part position="143,168" image="wad/STFST11" gauge="health" when="60~79" mood="ahead"/>
    <Part position="143,168" image="wad/STFST10" gauge="health" when="60~79" mood="glanceRight"/>
    <Part position="143,168" image="wad/STFST12" gauge="health" when="60~79" mood="glanceLeft"/>
    <Part position="143,168" image="wad/STFTL10" gauge="health" when="60~79" mood="hurtFromLeft"/>
    <Part position="143,168" image="wad/STFTR10" gauge="health" when="60~79" mood="hurtFromRight"/>
    <Part position="143,168" image="wad/STFOUCH1" gauge="health" when="60~79" mood="shocked"/>
    <Part position="143,168" image="wad/STFEVL1" gauge="health" when="60~79" mood="pleased"/>
    <Part position="143,168" image="wad/STFKILL1" gauge="health" when="60~79" mood="fierce"/>
    <Part position="143,168" image="wad/STFST21" gauge="health" when="40~59" mood="ahead"/>
    <Part position="143,168" image="wad/STFST20" gauge="health" when="40~59" mood="glanceRight"/>
    <Part position="143,168" image="wad/STFST22" gauge="health" when="40~59" mood="glanceLeft"/>
    <Part position="143,168" image="wad/STFTL20" gauge="health" when="40~59" mood="hurtFromLeft"/>
    <Part position="143,168" image="wad/STFTR20" gauge="health" when="40~59" mood="hurtFromRight"/>
    <Part position="143,168" image="wad/STFOUCH2" gauge="health" when="40~59" mood="shocked"/>
    <Part position="143,168" image="wad/STFEVL2" gauge="health" when="40~59" mood="pleased"/>
    <Part position="143,168" image="wad/STFKILL2" gauge="health" when="40~59" mood="fierce"/>
    <Part position="143,168" image="wad/STFST31" gauge="health" when="20~39" mood="ahead"/>
    <Part position="143,168" image="wad/STFST30" gauge="health" when="20~39" mood="glanceRight"/>
    <Part position="143,168" image="wad/STFST32" gauge="health" when="20~39" mood="glanceLeft"/>
    <Part position="143,168" image="wad/STFTL30" gauge="health" when="20~39" mood="hurtFromLeft"/>
    <Part position="143,168" image="wad/STFTR30" gauge="health" when="20~39" mood="hurtFromRight"/>
    <Part position="143,168" image="wad/STFOUCH3" gauge="health" when="20~39" mood="shocked"/>
    <Part position="143,168" image="wad/STFEVL3" gauge="health" when="20~39" mood="pleased"/>
    <Part position="143,168" image="wad/STFKILL3" gauge="health" when="20~39" mood="fierce"/>
    <Part position="143,168" image="wad/STFST41" gauge="health" when="1~19" mood="ahead"/>
    <Part position="143,168" image="wad/STFST40" gauge="health" when="1~19" mood="glanceRight"/>
    <Part position="143,168" image="wad/STFST42" gauge="health" when="1~19" mood="glanceLeft"/>
    <Part position="143,168" image="wad/STFTL40" gauge="health" when="1~19" mood="hurtFromLeft"/>
    <Part position="143,168" image="wad/STFTR40" gauge="health" when="1~19" mood="hurtFromRight"/>
    <Part position="143,168" image="wad/STFOUCH4" gauge="health" when="1~19" mood="shocked"/>
    <Part position="143,168" image="wad/STFEVL4" gauge="health" when="1~19" mood="pleased"/>
    <Part position="143,168" image="wad/STFKILL4" gauge="health" when="1~19" mood="fierce"/>
    <Part position="143,168" image="wad/STFGOD0" mood="invulnerable"/>
    <Part position="143,168" image="wad/STFDEAD0" mood="dead"/>
  </StatusBar>
</GameConfig>
