<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="street_props" tilewidth="188" tileheight="178" tilecount="98" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="42" y="92" width="12" height="12">
    <ellipse />
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="130" />
   <frame tileid="24" duration="130" />
   <frame tileid="25" duration="130" />
   <frame tileid="26" duration="130" />
   <frame tileid="27" duration="130" />
   <frame tileid="28" duration="130" />
  </animation>
  <image width="96" height="110" source="street_props/flagpole.png" />
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="10" y="68" width="8" height="8" />
   <object id="2" x="154" y="68" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="1" duration="300" />
   <frame tileid="29" duration="300" />
   <frame tileid="30" duration="300" />
   <frame tileid="31" duration="300" />
  </animation>
  <image width="172" height="82" source="street_props/lanterns.png" />
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="10" y="18" width="108" height="28" />
  </objectgroup>
  <image width="128" height="52" source="street_props/feast.png" />
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="10" y="72" width="18" height="8" />
   <object id="2" x="60" y="72" width="18" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="3" duration="130" />
   <frame tileid="32" duration="130" />
   <frame tileid="33" duration="130" />
   <frame tileid="34" duration="130" />
   <frame tileid="35" duration="130" />
  </animation>
  <image width="88" height="86" source="street_props/bell_swinging.png" />
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="420" />
   <frame tileid="36" duration="420" />
   <frame tileid="37" duration="420" />
   <frame tileid="38" duration="420" />
   <frame tileid="39" duration="420" />
   <frame tileid="40" duration="420" />
  </animation>
  <image width="48" height="72" source="street_props/rod.png" />
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="500" />
   <frame tileid="41" duration="500" />
   <frame tileid="42" duration="500" />
   <frame tileid="43" duration="500" />
   <frame tileid="44" duration="500" />
  </animation>
  <image width="20" height="14" source="street_props/crow.png" />
 </tile>
 <tile id="6">
  <image width="26" height="20" source="street_props/margaret.png" />
 </tile>
 <tile id="7">
  <image width="14" height="24" source="street_props/rope_ladder.png" />
 </tile>
 <tile id="8">
  <image width="18" height="12" source="street_props/sandwich.png" />
 </tile>
 <tile id="9">
  <image width="52" height="68" source="street_props/chute.png" />
 </tile>
 <tile id="10">
  <image width="156" height="158" source="street_props/home_windows.png" />
 </tile>
 <tile id="11">
  <image width="188" height="178" source="street_props/inn_windows.png" />
 </tile>
 <tile id="12">
  <image width="152" height="146" source="street_props/farmhouse_windows.png" />
 </tile>
 <tile id="13">
  <image width="116" height="148" source="street_props/cottage_violet_windows.png" />
 </tile>
 <tile id="14">
  <image width="116" height="148" source="street_props/cottage_orange_windows.png" />
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="310" />
   <frame tileid="45" duration="310" />
   <frame tileid="46" duration="310" />
   <frame tileid="47" duration="310" />
  </animation>
  <image width="64" height="32" source="street_props/flowers_pink.png" />
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="310" />
   <frame tileid="48" duration="310" />
   <frame tileid="49" duration="310" />
   <frame tileid="50" duration="310" />
  </animation>
  <image width="64" height="32" source="street_props/flowers_white.png" />
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="310" />
   <frame tileid="51" duration="310" />
   <frame tileid="52" duration="310" />
   <frame tileid="53" duration="310" />
  </animation>
  <image width="64" height="32" source="street_props/flowers_red.png" />
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="110" />
   <frame tileid="54" duration="110" />
   <frame tileid="55" duration="110" />
   <frame tileid="56" duration="110" />
   <frame tileid="57" duration="110" />
   <frame tileid="58" duration="110" />
   <frame tileid="59" duration="110" />
   <frame tileid="60" duration="110" />
   <frame tileid="61" duration="110" />
   <frame tileid="62" duration="110" />
  </animation>
  <image width="104" height="128" source="street_props/firework_gold.png" />
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="127" />
   <frame tileid="63" duration="127" />
   <frame tileid="64" duration="127" />
   <frame tileid="65" duration="127" />
   <frame tileid="66" duration="127" />
   <frame tileid="67" duration="127" />
   <frame tileid="68" duration="127" />
   <frame tileid="69" duration="127" />
   <frame tileid="70" duration="127" />
   <frame tileid="71" duration="127" />
  </animation>
  <image width="104" height="128" source="street_props/firework_pink.png" />
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="144" />
   <frame tileid="72" duration="144" />
   <frame tileid="73" duration="144" />
   <frame tileid="74" duration="144" />
   <frame tileid="75" duration="144" />
   <frame tileid="76" duration="144" />
   <frame tileid="77" duration="144" />
   <frame tileid="78" duration="144" />
   <frame tileid="79" duration="144" />
   <frame tileid="80" duration="144" />
  </animation>
  <image width="104" height="128" source="street_props/firework_blue.png" />
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="130" />
   <frame tileid="81" duration="130" />
   <frame tileid="82" duration="130" />
   <frame tileid="83" duration="130" />
   <frame tileid="84" duration="130" />
   <frame tileid="85" duration="130" />
   <frame tileid="86" duration="130" />
   <frame tileid="87" duration="130" />
   <frame tileid="88" duration="130" />
   <frame tileid="89" duration="130" />
   <frame tileid="90" duration="130" />
   <frame tileid="91" duration="130" />
   <frame tileid="92" duration="130" />
   <frame tileid="93" duration="130" />
   <frame tileid="94" duration="130" />
   <frame tileid="95" duration="130" />
   <frame tileid="96" duration="130" />
   <frame tileid="97" duration="130" />
  </animation>
  <image width="60" height="36" source="street_props/butterfly.png" />
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="10" y="48" width="88" height="40" />
  </objectgroup>
  <image width="108" height="94" source="street_props/barn.png" />
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="10" y="52" width="44" height="16" />
  </objectgroup>
  <image width="64" height="74" source="street_props/broom_cupboard.png" />
 </tile>
 <tile id="24">
  <image width="96" height="110" source="street_props/flagpole_frame1.png" />
 </tile>
 <tile id="25">
  <image width="96" height="110" source="street_props/flagpole_frame2.png" />
 </tile>
 <tile id="26">
  <image width="96" height="110" source="street_props/flagpole_frame3.png" />
 </tile>
 <tile id="27">
  <image width="96" height="110" source="street_props/flagpole_frame4.png" />
 </tile>
 <tile id="28">
  <image width="96" height="110" source="street_props/flagpole_frame5.png" />
 </tile>
 <tile id="29">
  <image width="172" height="82" source="street_props/lanterns_frame1.png" />
 </tile>
 <tile id="30">
  <image width="172" height="82" source="street_props/lanterns_frame2.png" />
 </tile>
 <tile id="31">
  <image width="172" height="82" source="street_props/lanterns_frame3.png" />
 </tile>
 <tile id="32">
  <image width="88" height="86" source="street_props/bell_swinging_frame1.png" />
 </tile>
 <tile id="33">
  <image width="88" height="86" source="street_props/bell_swinging_frame2.png" />
 </tile>
 <tile id="34">
  <image width="88" height="86" source="street_props/bell_swinging_frame3.png" />
 </tile>
 <tile id="35">
  <image width="88" height="86" source="street_props/bell_swinging_frame4.png" />
 </tile>
 <tile id="36">
  <image width="48" height="72" source="street_props/rod_frame1.png" />
 </tile>
 <tile id="37">
  <image width="48" height="72" source="street_props/rod_frame2.png" />
 </tile>
 <tile id="38">
  <image width="48" height="72" source="street_props/rod_frame3.png" />
 </tile>
 <tile id="39">
  <image width="48" height="72" source="street_props/rod_frame4.png" />
 </tile>
 <tile id="40">
  <image width="48" height="72" source="street_props/rod_frame5.png" />
 </tile>
 <tile id="41">
  <image width="20" height="14" source="street_props/crow_frame1.png" />
 </tile>
 <tile id="42">
  <image width="20" height="14" source="street_props/crow_frame2.png" />
 </tile>
 <tile id="43">
  <image width="20" height="14" source="street_props/crow_frame3.png" />
 </tile>
 <tile id="44">
  <image width="20" height="14" source="street_props/crow_frame4.png" />
 </tile>
 <tile id="45">
  <image width="64" height="32" source="street_props/flowers_pink_frame1.png" />
 </tile>
 <tile id="46">
  <image width="64" height="32" source="street_props/flowers_pink_frame2.png" />
 </tile>
 <tile id="47">
  <image width="64" height="32" source="street_props/flowers_pink_frame3.png" />
 </tile>
 <tile id="48">
  <image width="64" height="32" source="street_props/flowers_white_frame1.png" />
 </tile>
 <tile id="49">
  <image width="64" height="32" source="street_props/flowers_white_frame2.png" />
 </tile>
 <tile id="50">
  <image width="64" height="32" source="street_props/flowers_white_frame3.png" />
 </tile>
 <tile id="51">
  <image width="64" height="32" source="street_props/flowers_red_frame1.png" />
 </tile>
 <tile id="52">
  <image width="64" height="32" source="street_props/flowers_red_frame2.png" />
 </tile>
 <tile id="53">
  <image width="64" height="32" source="street_props/flowers_red_frame3.png" />
 </tile>
 <tile id="54">
  <image width="104" height="128" source="street_props/firework_gold_frame1.png" />
 </tile>
 <tile id="55">
  <image width="104" height="128" source="street_props/firework_gold_frame2.png" />
 </tile>
 <tile id="56">
  <image width="104" height="128" source="street_props/firework_gold_frame3.png" />
 </tile>
 <tile id="57">
  <image width="104" height="128" source="street_props/firework_gold_frame4.png" />
 </tile>
 <tile id="58">
  <image width="104" height="128" source="street_props/firework_gold_frame5.png" />
 </tile>
 <tile id="59">
  <image width="104" height="128" source="street_props/firework_gold_frame6.png" />
 </tile>
 <tile id="60">
  <image width="104" height="128" source="street_props/firework_gold_frame7.png" />
 </tile>
 <tile id="61">
  <image width="104" height="128" source="street_props/firework_gold_frame8.png" />
 </tile>
 <tile id="62">
  <image width="104" height="128" source="street_props/firework_gold_frame9.png" />
 </tile>
 <tile id="63">
  <image width="104" height="128" source="street_props/firework_pink_frame1.png" />
 </tile>
 <tile id="64">
  <image width="104" height="128" source="street_props/firework_pink_frame2.png" />
 </tile>
 <tile id="65">
  <image width="104" height="128" source="street_props/firework_pink_frame3.png" />
 </tile>
 <tile id="66">
  <image width="104" height="128" source="street_props/firework_pink_frame4.png" />
 </tile>
 <tile id="67">
  <image width="104" height="128" source="street_props/firework_pink_frame5.png" />
 </tile>
 <tile id="68">
  <image width="104" height="128" source="street_props/firework_pink_frame6.png" />
 </tile>
 <tile id="69">
  <image width="104" height="128" source="street_props/firework_pink_frame7.png" />
 </tile>
 <tile id="70">
  <image width="104" height="128" source="street_props/firework_pink_frame8.png" />
 </tile>
 <tile id="71">
  <image width="104" height="128" source="street_props/firework_pink_frame9.png" />
 </tile>
 <tile id="72">
  <image width="104" height="128" source="street_props/firework_blue_frame1.png" />
 </tile>
 <tile id="73">
  <image width="104" height="128" source="street_props/firework_blue_frame2.png" />
 </tile>
 <tile id="74">
  <image width="104" height="128" source="street_props/firework_blue_frame3.png" />
 </tile>
 <tile id="75">
  <image width="104" height="128" source="street_props/firework_blue_frame4.png" />
 </tile>
 <tile id="76">
  <image width="104" height="128" source="street_props/firework_blue_frame5.png" />
 </tile>
 <tile id="77">
  <image width="104" height="128" source="street_props/firework_blue_frame6.png" />
 </tile>
 <tile id="78">
  <image width="104" height="128" source="street_props/firework_blue_frame7.png" />
 </tile>
 <tile id="79">
  <image width="104" height="128" source="street_props/firework_blue_frame8.png" />
 </tile>
 <tile id="80">
  <image width="104" height="128" source="street_props/firework_blue_frame9.png" />
 </tile>
 <tile id="81">
  <image width="60" height="36" source="street_props/butterfly_frame1.png" />
 </tile>
 <tile id="82">
  <image width="60" height="36" source="street_props/butterfly_frame2.png" />
 </tile>
 <tile id="83">
  <image width="60" height="36" source="street_props/butterfly_frame3.png" />
 </tile>
 <tile id="84">
  <image width="60" height="36" source="street_props/butterfly_frame4.png" />
 </tile>
 <tile id="85">
  <image width="60" height="36" source="street_props/butterfly_frame5.png" />
 </tile>
 <tile id="86">
  <image width="60" height="36" source="street_props/butterfly_frame6.png" />
 </tile>
 <tile id="87">
  <image width="60" height="36" source="street_props/butterfly_frame7.png" />
 </tile>
 <tile id="88">
  <image width="60" height="36" source="street_props/butterfly_frame8.png" />
 </tile>
 <tile id="89">
  <image width="60" height="36" source="street_props/butterfly_frame9.png" />
 </tile>
 <tile id="90">
  <image width="60" height="36" source="street_props/butterfly_frame10.png" />
 </tile>
 <tile id="91">
  <image width="60" height="36" source="street_props/butterfly_frame11.png" />
 </tile>
 <tile id="92">
  <image width="60" height="36" source="street_props/butterfly_frame12.png" />
 </tile>
 <tile id="93">
  <image width="60" height="36" source="street_props/butterfly_frame13.png" />
 </tile>
 <tile id="94">
  <image width="60" height="36" source="street_props/butterfly_frame14.png" />
 </tile>
 <tile id="95">
  <image width="60" height="36" source="street_props/butterfly_frame15.png" />
 </tile>
 <tile id="96">
  <image width="60" height="36" source="street_props/butterfly_frame16.png" />
 </tile>
 <tile id="97">
  <image width="60" height="36" source="street_props/butterfly_frame17.png" />
 </tile>
</tileset>
