<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hollow_props" tilewidth="164" tileheight="122" tilecount="45" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="122" height="80" source="hollow_props/crown_great.png" />
 </tile>
 <tile id="1">
  <image width="122" height="80" source="hollow_props/crown_great_shaded.png" />
 </tile>
 <tile id="2">
  <image width="90" height="66" source="hollow_props/crown.png" />
 </tile>
 <tile id="3">
  <image width="94" height="66" source="hollow_props/crown_violet.png" />
 </tile>
 <tile id="4">
  <image width="62" height="50" source="hollow_props/crown_small.png" />
 </tile>
 <tile id="5">
  <image width="74" height="52" source="hollow_props/crown_small_violet.png" />
 </tile>
 <tile id="6">
  <image width="48" height="52" source="hollow_props/shrub.png" />
 </tile>
 <tile id="7">
  <image width="116" height="120" source="hollow_props/tall_indigo.png" />
 </tile>
 <tile id="8">
  <image width="106" height="118" source="hollow_props/tall_violet.png" />
 </tile>
 <tile id="9">
  <image width="30" height="18" source="hollow_props/fern.png" />
 </tile>
 <tile id="10">
  <image width="22" height="24" source="hollow_props/reeds.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="glow" value="#f4a0bc" />
  </properties>
  <image width="116" height="112" source="hollow_props/giant_mushroom.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <image width="72" height="88" source="hollow_props/tall_mushroom.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="glow" value="#b263ad" />
  </properties>
  <image width="52" height="52" source="hollow_props/small_mushroom.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="72" width="10" height="8" />
   <object id="2" x="144" y="72" width="10" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="14" duration="380" />
   <frame tileid="23" duration="380" />
   <frame tileid="24" duration="380" />
   <frame tileid="25" duration="380" />
  </animation>
  <image width="164" height="86" source="hollow_props/lamp_string.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="24" y="52" width="8" height="8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="15" duration="700" />
   <frame tileid="26" duration="700" />
  </animation>
  <image width="56" height="66" source="hollow_props/lamp_crook.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <animation>
   <frame tileid="16" duration="190" />
   <frame tileid="27" duration="190" />
   <frame tileid="28" duration="190" />
   <frame tileid="29" duration="190" />
  </animation>
  <image width="26" height="34" source="hollow_props/floating_candle.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <animation>
   <frame tileid="17" duration="200" />
   <frame tileid="30" duration="200" />
   <frame tileid="31" duration="200" />
   <frame tileid="32" duration="200" />
  </animation>
  <image width="26" height="30" source="hollow_props/candles.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <animation>
   <frame tileid="18" duration="260" />
   <frame tileid="33" duration="260" />
   <frame tileid="34" duration="260" />
   <frame tileid="35" duration="260" />
  </animation>
  <image width="14" height="16" source="hollow_props/jar.png" />
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="480" />
   <frame tileid="36" duration="480" />
   <frame tileid="37" duration="480" />
   <frame tileid="38" duration="480" />
  </animation>
  <image width="118" height="122" source="hollow_props/willow.png" />
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="300" />
   <frame tileid="39" duration="300" />
   <frame tileid="40" duration="300" />
   <frame tileid="41" duration="300" />
  </animation>
  <image width="88" height="52" source="hollow_props/moon.png" />
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="340" />
   <frame tileid="42" duration="340" />
   <frame tileid="43" duration="340" />
   <frame tileid="44" duration="340" />
  </animation>
  <image width="112" height="72" source="hollow_props/stars.png" />
 </tile>
 <tile id="22">
  <image width="68" height="40" source="hollow_props/dark_leaves.png" />
 </tile>
 <tile id="23">
  <image width="164" height="86" source="hollow_props/lamp_string_frame1.png" />
 </tile>
 <tile id="24">
  <image width="164" height="86" source="hollow_props/lamp_string_frame2.png" />
 </tile>
 <tile id="25">
  <image width="164" height="86" source="hollow_props/lamp_string_frame3.png" />
 </tile>
 <tile id="26">
  <image width="56" height="66" source="hollow_props/lamp_crook_frame1.png" />
 </tile>
 <tile id="27">
  <image width="26" height="34" source="hollow_props/floating_candle_frame1.png" />
 </tile>
 <tile id="28">
  <image width="26" height="34" source="hollow_props/floating_candle_frame2.png" />
 </tile>
 <tile id="29">
  <image width="26" height="34" source="hollow_props/floating_candle_frame3.png" />
 </tile>
 <tile id="30">
  <image width="26" height="30" source="hollow_props/candles_frame1.png" />
 </tile>
 <tile id="31">
  <image width="26" height="30" source="hollow_props/candles_frame2.png" />
 </tile>
 <tile id="32">
  <image width="26" height="30" source="hollow_props/candles_frame3.png" />
 </tile>
 <tile id="33">
  <image width="14" height="16" source="hollow_props/jar_frame1.png" />
 </tile>
 <tile id="34">
  <image width="14" height="16" source="hollow_props/jar_frame2.png" />
 </tile>
 <tile id="35">
  <image width="14" height="16" source="hollow_props/jar_frame3.png" />
 </tile>
 <tile id="36">
  <image width="118" height="122" source="hollow_props/willow_frame1.png" />
 </tile>
 <tile id="37">
  <image width="118" height="122" source="hollow_props/willow_frame2.png" />
 </tile>
 <tile id="38">
  <image width="118" height="122" source="hollow_props/willow_frame3.png" />
 </tile>
 <tile id="39">
  <image width="88" height="52" source="hollow_props/moon_frame1.png" />
 </tile>
 <tile id="40">
  <image width="88" height="52" source="hollow_props/moon_frame2.png" />
 </tile>
 <tile id="41">
  <image width="88" height="52" source="hollow_props/moon_frame3.png" />
 </tile>
 <tile id="42">
  <image width="112" height="72" source="hollow_props/stars_frame1.png" />
 </tile>
 <tile id="43">
  <image width="112" height="72" source="hollow_props/stars_frame2.png" />
 </tile>
 <tile id="44">
  <image width="112" height="72" source="hollow_props/stars_frame3.png" />
 </tile>
</tileset>
