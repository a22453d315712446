<XnaContent>
  <Asset Type="Readers.AnimationData">
    <Name>Jump</Name>
    <TexturePath>club</TexturePath>
    <DestWidth>1</DestWidth>
    <DestHeight>2</DestHeight>
    <Facing>Right</Facing>
    <Sound>boing</Sound>
    <Frames>
      <Item><Rect>1 2 3 4</Rect><Time>5</Time></Item>
    </Frames>
    <Next><Name>Poster</Name></Next>
  </Asset>
</XnaContent>
