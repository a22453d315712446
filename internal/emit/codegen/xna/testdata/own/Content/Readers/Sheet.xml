<Sheet>
  <Texture Name="Dot" Path="Art\dot" />
  <Move Name="Walk" TextureName="Dot" Origin="16 28">
    <Step Rect="1 2 3 4" Time="120" />
    <Step Rect="5 6 7 8" Time="80" />
  </Move>
</Sheet>
