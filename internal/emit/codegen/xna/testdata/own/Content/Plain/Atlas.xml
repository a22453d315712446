<Atlas>
  <Clip Name="Spin" TextureName="Dot" />
  <Texture Name="Dot" Path="Art/dot.png" />
</Atlas>
