<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hollow_props" tilewidth="164" tileheight="122" tilecount="72" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="122" height="80" source="hollow_props/crown_great.png" />
 </tile>
 <tile id="1">
  <image width="122" height="80" source="hollow_props/crown_great_shaded.png" />
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="454" />
   <frame tileid="26" duration="454" />
   <frame tileid="27" duration="454" />
   <frame tileid="28" duration="454" />
  </animation>
  <image width="90" height="66" source="hollow_props/crown.png" />
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="491" />
   <frame tileid="29" duration="491" />
   <frame tileid="30" duration="491" />
   <frame tileid="31" duration="491" />
  </animation>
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
  <animation>
   <frame tileid="7" duration="449" />
   <frame tileid="32" duration="449" />
   <frame tileid="33" duration="449" />
   <frame tileid="34" duration="449" />
  </animation>
  <image width="116" height="120" source="hollow_props/tall_indigo.png" />
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="486" />
   <frame tileid="35" duration="486" />
   <frame tileid="36" duration="486" />
   <frame tileid="37" duration="486" />
  </animation>
  <image width="106" height="118" source="hollow_props/tall_violet.png" />
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="523" />
   <frame tileid="38" duration="523" />
   <frame tileid="39" duration="523" />
   <frame tileid="40" duration="523" />
  </animation>
  <image width="30" height="18" source="hollow_props/fern.png" />
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="560" />
   <frame tileid="41" duration="560" />
   <frame tileid="42" duration="560" />
   <frame tileid="43" duration="560" />
  </animation>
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
   <frame tileid="44" duration="380" />
   <frame tileid="45" duration="380" />
   <frame tileid="46" duration="380" />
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
   <frame tileid="47" duration="700" />
  </animation>
  <image width="56" height="66" source="hollow_props/lamp_crook.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <animation>
   <frame tileid="16" duration="190" />
   <frame tileid="48" duration="190" />
   <frame tileid="49" duration="190" />
   <frame tileid="50" duration="190" />
  </animation>
  <image width="26" height="34" source="hollow_props/floating_candle.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <animation>
   <frame tileid="17" duration="200" />
   <frame tileid="51" duration="200" />
   <frame tileid="52" duration="200" />
   <frame tileid="53" duration="200" />
  </animation>
  <image width="26" height="30" source="hollow_props/candles.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="glow" value="#f9b93f" />
  </properties>
  <animation>
   <frame tileid="18" duration="260" />
   <frame tileid="54" duration="260" />
   <frame tileid="55" duration="260" />
   <frame tileid="56" duration="260" />
  </animation>
  <image width="14" height="16" source="hollow_props/jar.png" />
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="480" />
   <frame tileid="57" duration="480" />
   <frame tileid="58" duration="480" />
   <frame tileid="59" duration="480" />
  </animation>
  <image width="118" height="122" source="hollow_props/willow.png" />
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="300" />
   <frame tileid="60" duration="300" />
   <frame tileid="61" duration="300" />
   <frame tileid="62" duration="300" />
  </animation>
  <image width="88" height="52" source="hollow_props/moon.png" />
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="340" />
   <frame tileid="63" duration="340" />
   <frame tileid="64" duration="340" />
   <frame tileid="65" duration="340" />
  </animation>
  <image width="112" height="72" source="hollow_props/stars.png" />
 </tile>
 <tile id="22">
  <image width="68" height="40" source="hollow_props/dark_leaves.png" />
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="417" />
   <frame tileid="66" duration="417" />
   <frame tileid="67" duration="417" />
   <frame tileid="68" duration="417" />
  </animation>
  <image width="100" height="120" source="hollow_props/spruce.png" />
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="491" />
   <frame tileid="69" duration="491" />
   <frame tileid="70" duration="491" />
   <frame tileid="71" duration="491" />
  </animation>
  <image width="76" height="88" source="hollow_props/spruce_young.png" />
 </tile>
 <tile id="25">
  <image width="120" height="86" source="hollow_props/crown_great_teal.png" />
 </tile>
 <tile id="26">
  <image width="90" height="66" source="hollow_props/crown_frame1.png" />
 </tile>
 <tile id="27">
  <image width="90" height="66" source="hollow_props/crown_frame2.png" />
 </tile>
 <tile id="28">
  <image width="90" height="66" source="hollow_props/crown_frame3.png" />
 </tile>
 <tile id="29">
  <image width="94" height="66" source="hollow_props/crown_violet_frame1.png" />
 </tile>
 <tile id="30">
  <image width="94" height="66" source="hollow_props/crown_violet_frame2.png" />
 </tile>
 <tile id="31">
  <image width="94" height="66" source="hollow_props/crown_violet_frame3.png" />
 </tile>
 <tile id="32">
  <image width="116" height="120" source="hollow_props/tall_indigo_frame1.png" />
 </tile>
 <tile id="33">
  <image width="116" height="120" source="hollow_props/tall_indigo_frame2.png" />
 </tile>
 <tile id="34">
  <image width="116" height="120" source="hollow_props/tall_indigo_frame3.png" />
 </tile>
 <tile id="35">
  <image width="106" height="118" source="hollow_props/tall_violet_frame1.png" />
 </tile>
 <tile id="36">
  <image width="106" height="118" source="hollow_props/tall_violet_frame2.png" />
 </tile>
 <tile id="37">
  <image width="106" height="118" source="hollow_props/tall_violet_frame3.png" />
 </tile>
 <tile id="38">
  <image width="30" height="18" source="hollow_props/fern_frame1.png" />
 </tile>
 <tile id="39">
  <image width="30" height="18" source="hollow_props/fern_frame2.png" />
 </tile>
 <tile id="40">
  <image width="30" height="18" source="hollow_props/fern_frame3.png" />
 </tile>
 <tile id="41">
  <image width="22" height="24" source="hollow_props/reeds_frame1.png" />
 </tile>
 <tile id="42">
  <image width="22" height="24" source="hollow_props/reeds_frame2.png" />
 </tile>
 <tile id="43">
  <image width="22" height="24" source="hollow_props/reeds_frame3.png" />
 </tile>
 <tile id="44">
  <image width="164" height="86" source="hollow_props/lamp_string_frame1.png" />
 </tile>
 <tile id="45">
  <image width="164" height="86" source="hollow_props/lamp_string_frame2.png" />
 </tile>
 <tile id="46">
  <image width="164" height="86" source="hollow_props/lamp_string_frame3.png" />
 </tile>
 <tile id="47">
  <image width="56" height="66" source="hollow_props/lamp_crook_frame1.png" />
 </tile>
 <tile id="48">
  <image width="26" height="34" source="hollow_props/floating_candle_frame1.png" />
 </tile>
 <tile id="49">
  <image width="26" height="34" source="hollow_props/floating_candle_frame2.png" />
 </tile>
 <tile id="50">
  <image width="26" height="34" source="hollow_props/floating_candle_frame3.png" />
 </tile>
 <tile id="51">
  <image width="26" height="30" source="hollow_props/candles_frame1.png" />
 </tile>
 <tile id="52">
  <image width="26" height="30" source="hollow_props/candles_frame2.png" />
 </tile>
 <tile id="53">
  <image width="26" height="30" source="hollow_props/candles_frame3.png" />
 </tile>
 <tile id="54">
  <image width="14" height="16" source="hollow_props/jar_frame1.png" />
 </tile>
 <tile id="55">
  <image width="14" height="16" source="hollow_props/jar_frame2.png" />
 </tile>
 <tile id="56">
  <image width="14" height="16" source="hollow_props/jar_frame3.png" />
 </tile>
 <tile id="57">
  <image width="118" height="122" source="hollow_props/willow_frame1.png" />
 </tile>
 <tile id="58">
  <image width="118" height="122" source="hollow_props/willow_frame2.png" />
 </tile>
 <tile id="59">
  <image width="118" height="122" source="hollow_props/willow_frame3.png" />
 </tile>
 <tile id="60">
  <image width="88" height="52" source="hollow_props/moon_frame1.png" />
 </tile>
 <tile id="61">
  <image width="88" height="52" source="hollow_props/moon_frame2.png" />
 </tile>
 <tile id="62">
  <image width="88" height="52" source="hollow_props/moon_frame3.png" />
 </tile>
 <tile id="63">
  <image width="112" height="72" source="hollow_props/stars_frame1.png" />
 </tile>
 <tile id="64">
  <image width="112" height="72" source="hollow_props/stars_frame2.png" />
 </tile>
 <tile id="65">
  <image width="112" height="72" source="hollow_props/stars_frame3.png" />
 </tile>
 <tile id="66">
  <image width="100" height="120" source="hollow_props/spruce_frame1.png" />
 </tile>
 <tile id="67">
  <image width="100" height="120" source="hollow_props/spruce_frame2.png" />
 </tile>
 <tile id="68">
  <image width="100" height="120" source="hollow_props/spruce_frame3.png" />
 </tile>
 <tile id="69">
  <image width="76" height="88" source="hollow_props/spruce_young_frame1.png" />
 </tile>
 <tile id="70">
  <image width="76" height="88" source="hollow_props/spruce_young_frame2.png" />
 </tile>
 <tile id="71">
  <image width="76" height="88" source="hollow_props/spruce_young_frame3.png" />
 </tile>
</tileset>
