<Spell name="Fireball" event="Fire, Ice">
  <Effect Type="Chain">
    <Steps>
      <Damage><Amount Least="4" /></Damage>
    </Steps>
  </Effect>
</Spell>
