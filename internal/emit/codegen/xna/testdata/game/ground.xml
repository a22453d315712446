<XnaContent>
  <Asset Type="Microsoft.Xna.Framework.Plane">0 1 0 2</Asset>
</XnaContent>
