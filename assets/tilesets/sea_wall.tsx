<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="sea_wall" tilewidth="32" tileheight="32" tilecount="160" columns="16">
 <image source="sea_wall.png" width="512" height="320" />
 <tile id="40">
  <animation>
   <frame tileid="40" duration="300" />
   <frame tileid="68" duration="300" />
   <frame tileid="69" duration="300" />
   <frame tileid="70" duration="300" />
  </animation>
 </tile>
 <tile id="41">
  <animation>
   <frame tileid="41" duration="300" />
   <frame tileid="71" duration="300" />
   <frame tileid="72" duration="300" />
   <frame tileid="73" duration="300" />
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="300" />
   <frame tileid="74" duration="300" />
   <frame tileid="75" duration="300" />
   <frame tileid="76" duration="300" />
  </animation>
 </tile>
 <tile id="43">
  <animation>
   <frame tileid="43" duration="300" />
   <frame tileid="77" duration="300" />
   <frame tileid="78" duration="300" />
   <frame tileid="79" duration="300" />
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="300" />
   <frame tileid="80" duration="300" />
   <frame tileid="81" duration="300" />
   <frame tileid="82" duration="300" />
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="300" />
   <frame tileid="83" duration="300" />
   <frame tileid="84" duration="300" />
   <frame tileid="85" duration="300" />
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="300" />
   <frame tileid="86" duration="300" />
   <frame tileid="87" duration="300" />
   <frame tileid="88" duration="300" />
  </animation>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="300" />
   <frame tileid="89" duration="300" />
   <frame tileid="90" duration="300" />
   <frame tileid="91" duration="300" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="300" />
   <frame tileid="92" duration="300" />
   <frame tileid="93" duration="300" />
   <frame tileid="94" duration="300" />
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="300" />
   <frame tileid="95" duration="300" />
   <frame tileid="96" duration="300" />
   <frame tileid="97" duration="300" />
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="300" />
   <frame tileid="98" duration="300" />
   <frame tileid="99" duration="300" />
   <frame tileid="100" duration="300" />
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="300" />
   <frame tileid="101" duration="300" />
   <frame tileid="102" duration="300" />
   <frame tileid="103" duration="300" />
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="300" />
   <frame tileid="104" duration="300" />
   <frame tileid="105" duration="300" />
   <frame tileid="106" duration="300" />
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="300" />
   <frame tileid="107" duration="300" />
   <frame tileid="108" duration="300" />
   <frame tileid="109" duration="300" />
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="300" />
   <frame tileid="110" duration="300" />
   <frame tileid="111" duration="300" />
   <frame tileid="112" duration="300" />
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="300" />
   <frame tileid="113" duration="300" />
   <frame tileid="114" duration="300" />
   <frame tileid="115" duration="300" />
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="300" />
   <frame tileid="116" duration="300" />
   <frame tileid="117" duration="300" />
   <frame tileid="118" duration="300" />
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="300" />
   <frame tileid="119" duration="300" />
   <frame tileid="120" duration="300" />
   <frame tileid="121" duration="300" />
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="300" />
   <frame tileid="122" duration="300" />
   <frame tileid="123" duration="300" />
   <frame tileid="124" duration="300" />
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="300" />
   <frame tileid="125" duration="300" />
   <frame tileid="126" duration="300" />
   <frame tileid="127" duration="300" />
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="300" />
   <frame tileid="128" duration="300" />
   <frame tileid="129" duration="300" />
   <frame tileid="130" duration="300" />
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="300" />
   <frame tileid="131" duration="300" />
   <frame tileid="132" duration="300" />
   <frame tileid="133" duration="300" />
  </animation>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="62" duration="300" />
   <frame tileid="134" duration="300" />
   <frame tileid="135" duration="300" />
   <frame tileid="136" duration="300" />
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="300" />
   <frame tileid="137" duration="300" />
   <frame tileid="138" duration="300" />
   <frame tileid="139" duration="300" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="300" />
   <frame tileid="140" duration="300" />
   <frame tileid="141" duration="300" />
   <frame tileid="142" duration="300" />
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="300" />
   <frame tileid="143" duration="300" />
   <frame tileid="144" duration="300" />
   <frame tileid="145" duration="300" />
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="300" />
   <frame tileid="146" duration="300" />
   <frame tileid="147" duration="300" />
   <frame tileid="148" duration="300" />
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="300" />
   <frame tileid="149" duration="300" />
   <frame tileid="150" duration="300" />
   <frame tileid="151" duration="300" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Lower face" type="corner" tile="0">
   <wangcolor name="Lower face" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="7" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="9" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="10" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="12" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="13" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="14" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="17" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="21" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="22" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="25" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="26" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="28" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="29" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="30" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="31" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="32" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Sea foot" type="corner" tile="34">
   <wangcolor name="Sea foot" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="42" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="43" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="46" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="48" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="49" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="50" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="51" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="54" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="55" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="58" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="59" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="63" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="66" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="67" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
