<Root>
  <Texture Name="Dot" Path="Art\dot" />
  <Animation Name="Walk" TextureName="Dot" IsLoop="false" Origin="16 28">
    <Frame FrameRect="0 0 32 32" Time="120" />
    <Frame FrameRect="32 0 32 32" Time="80" />
  </Animation>
  <Animation Name="Rest" TextureName="Dot" Origin="1 2" />
</Root>
