<module name="game">
  <bean name="vec2" sep=",">
    <var name="x" type="float"/>
    <var name="y" type="float"/>
    <mapper target="client" codeTarget="cs-bin">
      <option name="type" value="System.Numerics.Vector2"/>
      <option name="constructor" value="Conversions.NewVector2"/>
    </mapper>
  </bean>
  <bean name="Gear">
    <var name="id" type="int"/>
    <bean name="Sword"><var name="attack_power" type="int"/></bean>
    <bean name="Ring"/>
  </bean>
  <table name="TbGear" value="Gear" input="gear.csv"/>
</module>
