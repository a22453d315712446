<XnaContent>
  <Asset Type="Readers.ImageData">
    <Name>Poster</Name>
    <TexturePath>club</TexturePath>
    <DestWidth>3</DestWidth>
    <DestHeight>4</DestHeight>
  </Asset>
</XnaContent>
