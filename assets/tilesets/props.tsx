<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="188" tileheight="186" tilecount="176" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="16" y="88" width="124" height="64" />
  </objectgroup>
  <animation>
   <frame tileid="0" duration="220" />
   <frame tileid="78" duration="220" />
   <frame tileid="79" duration="220" />
   <frame tileid="80" duration="220" />
  </animation>
  <image width="156" height="158" source="props/home.png" />
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="16" y="60" width="104" height="64" />
  </objectgroup>
  <image width="136" height="130" source="props/shop.png" />
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="16" y="108" width="156" height="64" />
  </objectgroup>
  <animation>
   <frame tileid="2" duration="220" />
   <frame tileid="81" duration="220" />
   <frame tileid="82" duration="220" />
   <frame tileid="83" duration="220" />
  </animation>
  <image width="188" height="178" source="props/inn.png" />
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="16" y="76" width="124" height="64" />
  </objectgroup>
  <animation>
   <frame tileid="3" duration="220" />
   <frame tileid="84" duration="220" />
   <frame tileid="85" duration="220" />
   <frame tileid="86" duration="220" />
  </animation>
  <image width="156" height="146" source="props/smithy.png" />
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="16" y="76" width="120" height="64" />
  </objectgroup>
  <animation>
   <frame tileid="4" duration="220" />
   <frame tileid="87" duration="220" />
   <frame tileid="88" duration="220" />
   <frame tileid="89" duration="220" />
  </animation>
  <image width="152" height="146" source="props/farmhouse.png" />
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="16" y="78" width="84" height="64" />
  </objectgroup>
  <animation>
   <frame tileid="5" duration="220" />
   <frame tileid="90" duration="220" />
   <frame tileid="91" duration="220" />
   <frame tileid="92" duration="220" />
  </animation>
  <image width="116" height="148" source="props/cottage_violet.png" />
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="16" y="78" width="84" height="64" />
  </objectgroup>
  <animation>
   <frame tileid="6" duration="220" />
   <frame tileid="93" duration="220" />
   <frame tileid="94" duration="220" />
   <frame tileid="95" duration="220" />
  </animation>
  <image width="116" height="148" source="props/cottage_orange.png" />
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="16" y="44" width="96" height="64" />
  </objectgroup>
  <image width="128" height="114" source="props/boathouse.png" />
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="18" y="112" width="68" height="68">
    <ellipse />
   </object>
  </objectgroup>
  <image width="104" height="186" source="props/lighthouse.png" />
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="18" y="112" width="68" height="68">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="9" duration="300" />
   <frame tileid="96" duration="300" />
  </animation>
  <image width="104" height="186" source="props/lighthouse_lit.png" />
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="48" y="104" width="68" height="68">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="10" duration="180" />
   <frame tileid="97" duration="180" />
   <frame tileid="98" duration="180" />
   <frame tileid="99" duration="180" />
   <frame tileid="100" duration="180" />
   <frame tileid="101" duration="180" />
   <frame tileid="102" duration="180" />
   <frame tileid="103" duration="180" />
  </animation>
  <image width="164" height="178" source="props/windmill.png" />
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="18" y="16" width="68" height="68">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="11" duration="160" />
   <frame tileid="104" duration="160" />
   <frame tileid="105" duration="160" />
   <frame tileid="106" duration="160" />
  </animation>
  <image width="104" height="90" source="props/fountain.png" />
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="10" y="72" width="18" height="8" />
   <object id="2" x="60" y="72" width="18" height="8" />
  </objectgroup>
  <image width="88" height="86" source="props/bell_frame_empty.png" />
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="10" y="72" width="18" height="8" />
   <object id="2" x="60" y="72" width="18" height="8" />
  </objectgroup>
  <image width="88" height="86" source="props/bell_frame.png" />
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="10" y="48" width="104" height="16" />
  </objectgroup>
  <image width="124" height="70" source="props/gate.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="43" y="66" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="15" duration="400" />
   <frame tileid="107" duration="400" />
   <frame tileid="108" duration="400" />
   <frame tileid="109" duration="400" />
  </animation>
  <image width="106" height="92" source="props/oak.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="43" y="66" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="16" duration="423" />
   <frame tileid="110" duration="423" />
   <frame tileid="111" duration="423" />
   <frame tileid="112" duration="423" />
  </animation>
  <image width="106" height="92" source="props/oak_2.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="55" y="78" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="17" duration="446" />
   <frame tileid="113" duration="446" />
   <frame tileid="114" duration="446" />
   <frame tileid="115" duration="446" />
  </animation>
  <image width="130" height="104" source="props/oak_broad.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="43" y="66" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="106" height="92" source="props/oak_dark.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="55" y="78" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="130" height="104" source="props/oak_dark_broad.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="43" y="66" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="20" duration="515" />
   <frame tileid="116" duration="515" />
   <frame tileid="117" duration="515" />
   <frame tileid="118" duration="515" />
  </animation>
  <image width="106" height="92" source="props/blossom.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="55" y="78" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="21" duration="538" />
   <frame tileid="119" duration="538" />
   <frame tileid="120" duration="538" />
   <frame tileid="121" duration="538" />
  </animation>
  <image width="130" height="104" source="props/blossom_broad.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="43" y="66" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="22" duration="561" />
   <frame tileid="122" duration="561" />
   <frame tileid="123" duration="561" />
   <frame tileid="124" duration="561" />
  </animation>
  <image width="106" height="92" source="props/maple.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="33" y="50" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="23" duration="584" />
   <frame tileid="125" duration="584" />
   <frame tileid="126" duration="584" />
   <frame tileid="127" duration="584" />
  </animation>
  <image width="86" height="76" source="props/sapling.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="33" y="50" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="24" duration="607" />
   <frame tileid="128" duration="607" />
   <frame tileid="129" duration="607" />
   <frame tileid="130" duration="607" />
  </animation>
  <image width="86" height="76" source="props/apple_tree.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="34" y="62" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="25" duration="630" />
   <frame tileid="131" duration="630" />
   <frame tileid="132" duration="630" />
   <frame tileid="133" duration="630" />
  </animation>
  <image width="88" height="88" source="props/pine.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="34" y="82" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="26" duration="653" />
   <frame tileid="134" duration="653" />
   <frame tileid="135" duration="653" />
   <frame tileid="136" duration="653" />
  </animation>
  <image width="88" height="108" source="props/pine_tall.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="58" y="80" width="12" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="27" duration="380" />
   <frame tileid="137" duration="380" />
   <frame tileid="138" duration="380" />
   <frame tileid="139" duration="380" />
  </animation>
  <image width="128" height="98" source="props/palm_left.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="58" y="80" width="12" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="28" duration="380" />
   <frame tileid="140" duration="380" />
   <frame tileid="141" duration="380" />
   <frame tileid="142" duration="380" />
  </animation>
  <image width="128" height="98" source="props/palm_right.png" />
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="18" y="4" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="64" height="38" source="props/bush.png" />
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="18" y="4" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="64" height="38" source="props/bush_berries.png" />
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="18" y="4" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="64" height="38" source="props/bush_roses.png" />
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="18" y="4" width="28" height="28">
    <ellipse />
   </object>
  </objectgroup>
  <image width="64" height="38" source="props/bush_hydrangea.png" />
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="18" height="18">
    <ellipse />
   </object>
  </objectgroup>
  <image width="42" height="24" source="props/stump.png" />
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="10" y="4" width="44" height="12" />
  </objectgroup>
  <image width="64" height="22" source="props/log.png" />
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="10" y="-4" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="40" height="22" source="props/rock_small.png" />
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="10" y="-4" width="32" height="32">
    <ellipse />
   </object>
  </objectgroup>
  <image width="52" height="34" source="props/rock.png" />
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="10" y="-4" width="48" height="48">
    <ellipse />
   </object>
  </objectgroup>
  <image width="68" height="50" source="props/rock_large.png" />
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="10" y="-4" width="44" height="44">
    <ellipse />
   </object>
  </objectgroup>
  <image width="64" height="46" source="props/boulder.png" />
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="400" />
   <frame tileid="143" duration="400" />
   <frame tileid="144" duration="400" />
   <frame tileid="145" duration="400" />
  </animation>
  <image width="56" height="34" source="props/sea_rock.png" />
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="400" />
   <frame tileid="146" duration="400" />
   <frame tileid="147" duration="400" />
   <frame tileid="148" duration="400" />
  </animation>
  <image width="40" height="22" source="props/sea_rock_small.png" />
 </tile>
 <tile id="41">
  <animation>
   <frame tileid="41" duration="400" />
   <frame tileid="149" duration="400" />
   <frame tileid="150" duration="400" />
   <frame tileid="151" duration="400" />
  </animation>
  <image width="68" height="46" source="props/sea_boulder.png" />
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="400" />
   <frame tileid="152" duration="400" />
   <frame tileid="153" duration="400" />
   <frame tileid="154" duration="400" />
  </animation>
  <image width="34" height="26" source="props/buoy.png" />
 </tile>
 <tile id="43">
  <animation>
   <frame tileid="43" duration="400" />
   <frame tileid="155" duration="400" />
   <frame tileid="156" duration="400" />
   <frame tileid="157" duration="400" />
  </animation>
  <image width="88" height="44" source="props/rowboat_red.png" />
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="400" />
   <frame tileid="158" duration="400" />
   <frame tileid="159" duration="400" />
   <frame tileid="160" duration="400" />
  </animation>
  <image width="88" height="44" source="props/rowboat_green.png" />
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="400" />
   <frame tileid="161" duration="400" />
   <frame tileid="162" duration="400" />
   <frame tileid="163" duration="400" />
  </animation>
  <image width="136" height="140" source="props/sailboat.png" />
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="400" />
   <frame tileid="164" duration="400" />
   <frame tileid="165" duration="400" />
   <frame tileid="166" duration="400" />
  </animation>
  <image width="136" height="140" source="props/sailboat_dark.png" />
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="14" y="12" width="60" height="24" />
  </objectgroup>
  <image width="88" height="42" source="props/rowboat_beached.png" />
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="11" y="4" width="14" height="14">
    <ellipse />
   </object>
  </objectgroup>
  <image width="36" height="24" source="props/bollard.png" />
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="10" y="10" width="16" height="16">
    <ellipse />
   </object>
  </objectgroup>
  <image width="36" height="32" source="props/anchor_post.png" />
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="10" y="6" width="26" height="12" />
  </objectgroup>
  <image width="46" height="24" source="props/lobster_pot.png" />
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="10" y="6" width="30" height="14" />
  </objectgroup>
  <image width="50" height="26" source="props/fish_crate.png" />
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="16" height="16">
    <ellipse />
   </object>
  </objectgroup>
  <image width="40" height="22" source="props/rope.png" />
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="15" y="12" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="50" height="38" source="props/old_anchor.png" />
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="14" y="36" width="64" height="8" />
  </objectgroup>
  <image width="92" height="50" source="props/net_rack.png" />
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="14" y="36" width="64" height="8" />
  </objectgroup>
  <image width="92" height="50" source="props/fish_rack.png" />
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="11" y="6" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="42" height="32" source="props/barrel.png" />
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="10" y="8" width="24" height="16" />
  </objectgroup>
  <image width="44" height="30" source="props/crate.png" />
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="11" y="4" width="18" height="18">
    <ellipse />
   </object>
  </objectgroup>
  <image width="40" height="28" source="props/pot.png" />
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="11" y="2" width="18" height="18">
    <ellipse />
   </object>
  </objectgroup>
  <image width="40" height="26" source="props/sack.png" />
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="10" y="24" width="64" height="18" />
  </objectgroup>
  <image width="84" height="48" source="props/cargo.png" />
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="18" y="12" width="12" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <image width="48" height="30" source="props/sign.png" />
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18" width="12" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <image width="48" height="36" source="props/signpost.png" />
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="13" y="40" width="12" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <image width="38" height="58" source="props/lamp.png" />
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="10" y="8" width="44" height="12" />
  </objectgroup>
  <image width="64" height="26" source="props/bench.png" />
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="10" y="6" width="36" height="12" />
  </objectgroup>
  <image width="56" height="24" source="props/planter_pink.png" />
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="10" y="6" width="36" height="12" />
  </objectgroup>
  <image width="56" height="24" source="props/planter_white.png" />
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="18" y="28" width="40" height="40">
    <ellipse />
   </object>
  </objectgroup>
  <image width="76" height="74" source="props/well.png" />
 </tile>
 <tile id="68">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="40" width="60" height="20" />
  </objectgroup>
  <image width="84" height="66" source="props/stall_fruit.png" />
 </tile>
 <tile id="69">
  <properties>
   <property name="fades" type="bool" value="true" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="40" width="60" height="20" />
  </objectgroup>
  <image width="84" height="66" source="props/stall_fish.png" />
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0" width="20" height="20">
    <ellipse />
   </object>
  </objectgroup>
  <image width="50" height="26" source="props/anvil.png" />
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="10" y="16" width="42" height="14" />
  </objectgroup>
  <image width="62" height="36" source="props/woodpile.png" />
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="14" y="4" width="40" height="40">
    <ellipse />
   </object>
  </objectgroup>
  <image width="68" height="50" source="props/haystack.png" />
 </tile>
 <tile id="73">
  <objectgroup draworder="index">
   <object id="1" x="21" y="24" width="12" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <image width="54" height="42" source="props/scarecrow.png" />
 </tile>
 <tile id="74">
  <objectgroup draworder="index">
   <object id="1" x="15" y="20" width="8" height="8">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="74" duration="330" />
   <frame tileid="167" duration="330" />
   <frame tileid="168" duration="330" />
   <frame tileid="169" duration="330" />
  </animation>
  <image width="38" height="34" source="props/sunflower.png" />
 </tile>
 <tile id="75">
  <objectgroup draworder="index">
   <object id="1" x="12" y="4" width="18" height="18">
    <ellipse />
   </object>
  </objectgroup>
  <image width="42" height="28" source="props/beehive.png" />
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="8" height="8" />
   <object id="2" x="98" y="36" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="76" duration="280" />
   <frame tileid="170" duration="280" />
   <frame tileid="171" duration="280" />
   <frame tileid="172" duration="280" />
  </animation>
  <image width="116" height="50" source="props/washing_line.png" />
 </tile>
 <tile id="77">
  <objectgroup draworder="index">
   <object id="1" x="10" y="56" width="8" height="8" />
   <object id="2" x="130" y="56" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="77" duration="240" />
   <frame tileid="173" duration="240" />
   <frame tileid="174" duration="240" />
   <frame tileid="175" duration="240" />
  </animation>
  <image width="148" height="70" source="props/bunting.png" />
 </tile>
 <tile id="78">
  <image width="156" height="158" source="props/home_frame1.png" />
 </tile>
 <tile id="79">
  <image width="156" height="158" source="props/home_frame2.png" />
 </tile>
 <tile id="80">
  <image width="156" height="158" source="props/home_frame3.png" />
 </tile>
 <tile id="81">
  <image width="188" height="178" source="props/inn_frame1.png" />
 </tile>
 <tile id="82">
  <image width="188" height="178" source="props/inn_frame2.png" />
 </tile>
 <tile id="83">
  <image width="188" height="178" source="props/inn_frame3.png" />
 </tile>
 <tile id="84">
  <image width="156" height="146" source="props/smithy_frame1.png" />
 </tile>
 <tile id="85">
  <image width="156" height="146" source="props/smithy_frame2.png" />
 </tile>
 <tile id="86">
  <image width="156" height="146" source="props/smithy_frame3.png" />
 </tile>
 <tile id="87">
  <image width="152" height="146" source="props/farmhouse_frame1.png" />
 </tile>
 <tile id="88">
  <image width="152" height="146" source="props/farmhouse_frame2.png" />
 </tile>
 <tile id="89">
  <image width="152" height="146" source="props/farmhouse_frame3.png" />
 </tile>
 <tile id="90">
  <image width="116" height="148" source="props/cottage_violet_frame1.png" />
 </tile>
 <tile id="91">
  <image width="116" height="148" source="props/cottage_violet_frame2.png" />
 </tile>
 <tile id="92">
  <image width="116" height="148" source="props/cottage_violet_frame3.png" />
 </tile>
 <tile id="93">
  <image width="116" height="148" source="props/cottage_orange_frame1.png" />
 </tile>
 <tile id="94">
  <image width="116" height="148" source="props/cottage_orange_frame2.png" />
 </tile>
 <tile id="95">
  <image width="116" height="148" source="props/cottage_orange_frame3.png" />
 </tile>
 <tile id="96">
  <image width="104" height="186" source="props/lighthouse_lit_frame1.png" />
 </tile>
 <tile id="97">
  <image width="164" height="178" source="props/windmill_frame1.png" />
 </tile>
 <tile id="98">
  <image width="164" height="178" source="props/windmill_frame2.png" />
 </tile>
 <tile id="99">
  <image width="164" height="178" source="props/windmill_frame3.png" />
 </tile>
 <tile id="100">
  <image width="164" height="178" source="props/windmill_frame4.png" />
 </tile>
 <tile id="101">
  <image width="164" height="178" source="props/windmill_frame5.png" />
 </tile>
 <tile id="102">
  <image width="164" height="178" source="props/windmill_frame6.png" />
 </tile>
 <tile id="103">
  <image width="164" height="178" source="props/windmill_frame7.png" />
 </tile>
 <tile id="104">
  <image width="104" height="90" source="props/fountain_frame1.png" />
 </tile>
 <tile id="105">
  <image width="104" height="90" source="props/fountain_frame2.png" />
 </tile>
 <tile id="106">
  <image width="104" height="90" source="props/fountain_frame3.png" />
 </tile>
 <tile id="107">
  <image width="106" height="92" source="props/oak_frame1.png" />
 </tile>
 <tile id="108">
  <image width="106" height="92" source="props/oak_frame2.png" />
 </tile>
 <tile id="109">
  <image width="106" height="92" source="props/oak_frame3.png" />
 </tile>
 <tile id="110">
  <image width="106" height="92" source="props/oak_2_frame1.png" />
 </tile>
 <tile id="111">
  <image width="106" height="92" source="props/oak_2_frame2.png" />
 </tile>
 <tile id="112">
  <image width="106" height="92" source="props/oak_2_frame3.png" />
 </tile>
 <tile id="113">
  <image width="130" height="104" source="props/oak_broad_frame1.png" />
 </tile>
 <tile id="114">
  <image width="130" height="104" source="props/oak_broad_frame2.png" />
 </tile>
 <tile id="115">
  <image width="130" height="104" source="props/oak_broad_frame3.png" />
 </tile>
 <tile id="116">
  <image width="106" height="92" source="props/blossom_frame1.png" />
 </tile>
 <tile id="117">
  <image width="106" height="92" source="props/blossom_frame2.png" />
 </tile>
 <tile id="118">
  <image width="106" height="92" source="props/blossom_frame3.png" />
 </tile>
 <tile id="119">
  <image width="130" height="104" source="props/blossom_broad_frame1.png" />
 </tile>
 <tile id="120">
  <image width="130" height="104" source="props/blossom_broad_frame2.png" />
 </tile>
 <tile id="121">
  <image width="130" height="104" source="props/blossom_broad_frame3.png" />
 </tile>
 <tile id="122">
  <image width="106" height="92" source="props/maple_frame1.png" />
 </tile>
 <tile id="123">
  <image width="106" height="92" source="props/maple_frame2.png" />
 </tile>
 <tile id="124">
  <image width="106" height="92" source="props/maple_frame3.png" />
 </tile>
 <tile id="125">
  <image width="86" height="76" source="props/sapling_frame1.png" />
 </tile>
 <tile id="126">
  <image width="86" height="76" source="props/sapling_frame2.png" />
 </tile>
 <tile id="127">
  <image width="86" height="76" source="props/sapling_frame3.png" />
 </tile>
 <tile id="128">
  <image width="86" height="76" source="props/apple_tree_frame1.png" />
 </tile>
 <tile id="129">
  <image width="86" height="76" source="props/apple_tree_frame2.png" />
 </tile>
 <tile id="130">
  <image width="86" height="76" source="props/apple_tree_frame3.png" />
 </tile>
 <tile id="131">
  <image width="88" height="88" source="props/pine_frame1.png" />
 </tile>
 <tile id="132">
  <image width="88" height="88" source="props/pine_frame2.png" />
 </tile>
 <tile id="133">
  <image width="88" height="88" source="props/pine_frame3.png" />
 </tile>
 <tile id="134">
  <image width="88" height="108" source="props/pine_tall_frame1.png" />
 </tile>
 <tile id="135">
  <image width="88" height="108" source="props/pine_tall_frame2.png" />
 </tile>
 <tile id="136">
  <image width="88" height="108" source="props/pine_tall_frame3.png" />
 </tile>
 <tile id="137">
  <image width="128" height="98" source="props/palm_left_frame1.png" />
 </tile>
 <tile id="138">
  <image width="128" height="98" source="props/palm_left_frame2.png" />
 </tile>
 <tile id="139">
  <image width="128" height="98" source="props/palm_left_frame3.png" />
 </tile>
 <tile id="140">
  <image width="128" height="98" source="props/palm_right_frame1.png" />
 </tile>
 <tile id="141">
  <image width="128" height="98" source="props/palm_right_frame2.png" />
 </tile>
 <tile id="142">
  <image width="128" height="98" source="props/palm_right_frame3.png" />
 </tile>
 <tile id="143">
  <image width="56" height="34" source="props/sea_rock_frame1.png" />
 </tile>
 <tile id="144">
  <image width="56" height="34" source="props/sea_rock_frame2.png" />
 </tile>
 <tile id="145">
  <image width="56" height="34" source="props/sea_rock_frame3.png" />
 </tile>
 <tile id="146">
  <image width="40" height="22" source="props/sea_rock_small_frame1.png" />
 </tile>
 <tile id="147">
  <image width="40" height="22" source="props/sea_rock_small_frame2.png" />
 </tile>
 <tile id="148">
  <image width="40" height="22" source="props/sea_rock_small_frame3.png" />
 </tile>
 <tile id="149">
  <image width="68" height="46" source="props/sea_boulder_frame1.png" />
 </tile>
 <tile id="150">
  <image width="68" height="46" source="props/sea_boulder_frame2.png" />
 </tile>
 <tile id="151">
  <image width="68" height="46" source="props/sea_boulder_frame3.png" />
 </tile>
 <tile id="152">
  <image width="34" height="26" source="props/buoy_frame1.png" />
 </tile>
 <tile id="153">
  <image width="34" height="26" source="props/buoy_frame2.png" />
 </tile>
 <tile id="154">
  <image width="34" height="26" source="props/buoy_frame3.png" />
 </tile>
 <tile id="155">
  <image width="88" height="44" source="props/rowboat_red_frame1.png" />
 </tile>
 <tile id="156">
  <image width="88" height="44" source="props/rowboat_red_frame2.png" />
 </tile>
 <tile id="157">
  <image width="88" height="44" source="props/rowboat_red_frame3.png" />
 </tile>
 <tile id="158">
  <image width="88" height="44" source="props/rowboat_green_frame1.png" />
 </tile>
 <tile id="159">
  <image width="88" height="44" source="props/rowboat_green_frame2.png" />
 </tile>
 <tile id="160">
  <image width="88" height="44" source="props/rowboat_green_frame3.png" />
 </tile>
 <tile id="161">
  <image width="136" height="140" source="props/sailboat_frame1.png" />
 </tile>
 <tile id="162">
  <image width="136" height="140" source="props/sailboat_frame2.png" />
 </tile>
 <tile id="163">
  <image width="136" height="140" source="props/sailboat_frame3.png" />
 </tile>
 <tile id="164">
  <image width="136" height="140" source="props/sailboat_dark_frame1.png" />
 </tile>
 <tile id="165">
  <image width="136" height="140" source="props/sailboat_dark_frame2.png" />
 </tile>
 <tile id="166">
  <image width="136" height="140" source="props/sailboat_dark_frame3.png" />
 </tile>
 <tile id="167">
  <image width="38" height="34" source="props/sunflower_frame1.png" />
 </tile>
 <tile id="168">
  <image width="38" height="34" source="props/sunflower_frame2.png" />
 </tile>
 <tile id="169">
  <image width="38" height="34" source="props/sunflower_frame3.png" />
 </tile>
 <tile id="170">
  <image width="116" height="50" source="props/washing_line_frame1.png" />
 </tile>
 <tile id="171">
  <image width="116" height="50" source="props/washing_line_frame2.png" />
 </tile>
 <tile id="172">
  <image width="116" height="50" source="props/washing_line_frame3.png" />
 </tile>
 <tile id="173">
  <image width="148" height="70" source="props/bunting_frame1.png" />
 </tile>
 <tile id="174">
  <image width="148" height="70" source="props/bunting_frame2.png" />
 </tile>
 <tile id="175">
  <image width="148" height="70" source="props/bunting_frame3.png" />
 </tile>
</tileset>
