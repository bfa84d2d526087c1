<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="paving" tilewidth="32" tileheight="32" tilecount="128" columns="16">
 <image source="paving.png" width="512" height="256" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="66" duration="360" />
   <frame tileid="80" duration="360" />
   <frame tileid="81" duration="360" />
   <frame tileid="82" duration="360" />
  </animation>
 </tile>
 <tile id="67">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="67" duration="360" />
   <frame tileid="83" duration="360" />
   <frame tileid="84" duration="360" />
   <frame tileid="85" duration="360" />
  </animation>
 </tile>
 <tile id="68">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="68" duration="360" />
   <frame tileid="86" duration="360" />
   <frame tileid="87" duration="360" />
   <frame tileid="88" duration="360" />
  </animation>
 </tile>
 <tile id="69">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="69" duration="360" />
   <frame tileid="89" duration="360" />
   <frame tileid="90" duration="360" />
   <frame tileid="91" duration="360" />
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="70" duration="360" />
   <frame tileid="92" duration="360" />
   <frame tileid="93" duration="360" />
   <frame tileid="94" duration="360" />
  </animation>
 </tile>
 <tile id="71">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="71" duration="360" />
   <frame tileid="95" duration="360" />
   <frame tileid="96" duration="360" />
   <frame tileid="97" duration="360" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="72" duration="360" />
   <frame tileid="98" duration="360" />
   <frame tileid="99" duration="360" />
   <frame tileid="100" duration="360" />
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="73" duration="360" />
   <frame tileid="101" duration="360" />
   <frame tileid="102" duration="360" />
   <frame tileid="103" duration="360" />
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="74" duration="360" />
   <frame tileid="104" duration="360" />
   <frame tileid="105" duration="360" />
   <frame tileid="106" duration="360" />
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="75" duration="360" />
   <frame tileid="107" duration="360" />
   <frame tileid="108" duration="360" />
   <frame tileid="109" duration="360" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="76" duration="360" />
   <frame tileid="110" duration="360" />
   <frame tileid="111" duration="360" />
   <frame tileid="112" duration="360" />
  </animation>
 </tile>
 <tile id="77">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="77" duration="360" />
   <frame tileid="113" duration="360" />
   <frame tileid="114" duration="360" />
   <frame tileid="115" duration="360" />
  </animation>
 </tile>
 <tile id="78">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="78" duration="360" />
   <frame tileid="116" duration="360" />
   <frame tileid="117" duration="360" />
   <frame tileid="118" duration="360" />
  </animation>
 </tile>
 <tile id="79">
  <properties>
   <property name="footsteps" value="stone" />
  </properties>
  <animation>
   <frame tileid="79" duration="360" />
   <frame tileid="119" duration="360" />
   <frame tileid="120" duration="360" />
   <frame tileid="121" duration="360" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Flagstones" type="corner" tile="0">
   <wangcolor name="Flagstones" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="13" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="14" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="16" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="17" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="18" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="19" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="21" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="22" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="23" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="24" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="27" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="28" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="29" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="33" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="34" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="35" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="37" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="38" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="39" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="40" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="41" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="42" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="46" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="49" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="51" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="52" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
  <wangset name="Quay" type="corner" tile="54">
   <wangcolor name="Quay" color="#e0483c" tile="-1" probability="1" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="66" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="68" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="69" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="73" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="74" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="75" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="79" wangid="0,1,0,0,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
