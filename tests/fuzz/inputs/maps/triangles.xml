<MapDefinition name="Triangles">
  <Sectors>
    <Sector points="0,0 4,0 2,3" tile="Floor"/>
    <Sector points="0,2 4,2 2,-1" tile="Step"/>
  </Sectors>
</MapDefinition>
