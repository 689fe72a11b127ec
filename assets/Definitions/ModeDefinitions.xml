<!-- The modes that every game has, whatever its own definitions are. The first is the default. -->
<Definitions>
  <ModeDefinition name="campaign" title="Campaign" description="Fight from map to map, alone or together."/>

  <ModeDefinition name="arena" title="Arena" description="Two teams, on ground that breaks." bots="11">
    <Arena scoreLimit="250" timeLimit="600">
      <Team name="Sun" color="255,165,60"/>
      <Team name="Moon" color="70,160,255"/>
      <Bots>
        <Bot name="Alder"/><Bot name="Bramble"/><Bot name="Cinquefoil"/><Bot name="Dock"/>
        <Bot name="Elder"/><Bot name="Fennel"/><Bot name="Gorse"/><Bot name="Hemlock"/>
        <Bot name="Ivy"/><Bot name="Juniper"/><Bot name="Knapweed"/><Bot name="Larch"/>
        <Bot name="Madder"/><Bot name="Nettle"/><Bot name="Orpine"/><Bot name="Privet"/>
        <Bot name="Quince"/><Bot name="Rowan"/><Bot name="Sorrel"/><Bot name="Teasel"/>
        <Bot name="Umbel"/><Bot name="Vetch"/><Bot name="Woad"/><Bot name="Yarrow"/>
        <Bot name="Aspen"/><Bot name="Briar"/><Bot name="Comfrey"/><Bot name="Darnel"/>
        <Bot name="Eyebright"/><Bot name="Foxglove"/><Bot name="Gentian"/><Bot name="Henbane"/>
      </Bots>
    </Arena>
  </ModeDefinition>
  <ModeDefinition name="brawl" extends="arena" title="Brawl" description="The Arena, all against all.">
    <Arena hasTeams="false" scoreLimit="50"/>
  </ModeDefinition>
</Definitions>
