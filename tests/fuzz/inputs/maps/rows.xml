<MapDefinition name="Rows">
  <Legend>
    <Glyph symbol="#" tile="Wall"/><Glyph symbol="." tile="Floor"/><Glyph symbol="G" tile="Gate"/><Glyph symbol="B" tile="Brick"/>
    <Glyph symbol="@" tile="Floor" actor="SpawnPoint"/><Glyph symbol="é" tile="Step" actor="Imp" group="A"/>
  </Legend>
  <Rows>
    #.G.
    @.éB
  </Rows>
  <Triggers><Trigger on="death" group="A" action="Exit"/></Triggers>
</MapDefinition>
